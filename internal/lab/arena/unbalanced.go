package arena

import (
	"context"
	"math/rand/v2"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	unbalancedPlies = 10
	unbalancedNodes = 10_000

	// One side leads by so much.
	leastLead, mostLead eval.Score = 15, 28
)

// Unbalanced returns openings that one side can just about win, so that the better player wins
// one game of the pair and holds the other. From balanced ones, good players mostly draw both.
//
// Each is one of those [HeldOut], continued at random, and has level material and no capture pending.
// A pair's number alone decides its opening, so the pairs are independent and never run out.
func Unbalanced(v game.Variant) OpeningOf {
	starts := HeldOut(v)
	return func(ctx context.Context, pair int) (*game.History, error) {
		searcher, dice := ai.NewSearcher(eval.SmallNets(), nil), rand.New(rand.NewPCG(uint64(pair), 0))
		for {
			h := continued(starts[dice.IntN(len(starts))], dice)
			if h.Ending() != game.NotEnded || !isCalm(h) {
				continue
			}
			result, err := searcher.Analyse(ctx, h, nil, ai.Limits{Nodes: unbalancedNodes})
			if lead := max(result.Score, -result.Score); err != nil || leastLead <= lead && lead <= mostLead {
				return h, err
			}
		}
	}
}

func continued(start *game.History, dice *rand.Rand) *game.History {
	h := start.Slice(0, start.Len())
	for h.Len() < unbalancedPlies && h.Ending() == game.NotEnded {
		moves := h.Position().AppendMoves(nil)
		h.PlayMove(moves[dice.IntN(len(moves))])
	}
	return h
}
