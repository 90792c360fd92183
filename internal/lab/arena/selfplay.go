package arena

import (
	"context"
	"math/rand/v2"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	// A game begins with between so many slips.
	fewestSlips, mostSlips = 6, 14

	// A game is given up as drawn after so many quiet plies, if the score is this near even.
	stalledPlies            = 16
	stalledScore eval.Score = 20
)

// The ways to slip.
var (
	// Careless seldom gives a piece away, since a game that is decided early teaches little.
	Careless = ai.Style{Depth: 2, Noise: 60, RandomPer: 10}
	// Blind plays any move.
	Blind = ai.Style{RandomPer: 1}
)

// SelfPlay is an evaluation against itself at a small depth, until the result is known.
type SelfPlay struct {
	Variant   game.Variant
	Evaluator eval.Evaluator
	Endings   *endgame.Library
	Games     int
	// A move is searched to Depth, or if that is 0, hastily until a depth ends past Enough nodes.
	Depth  int
	Enough uint64
	// Pieces is the most that the ending tables are used for, as in [ai.Style]. A game ends where they begin.
	Pieces int
	// Slip plays the opening, and after it one move in SlipEvery, if that is not 0.
	Slip      ai.Style
	SlipEvery int
	// HeldOut are positions that no game may pass through, so that matches can start from them.
	HeldOut map[game.Position]bool
	Workers int
}

// Play plays the games on one core. The seed decides them.
func (sp SelfPlay) Play(ctx context.Context, seed uint64) ([]Game, error) {
	searcher, dice := ai.NewSearcher(sp.Evaluator, sp.Endings), rand.New(rand.NewPCG(seed, uint64(sp.Variant)))
	games := make([]Game, 0, sp.Games)
	for len(games) < sp.Games {
		g, ok, err := sp.playGame(ctx, searcher, dice)
		if err != nil {
			return nil, err
		}
		if ok {
			games = append(games, g)
		}
	}
	return games, nil
}

// playGame reports false for a game that met a held-out position.
func (sp SelfPlay) playGame(ctx context.Context, searcher *ai.Searcher, dice *rand.Rand) (g Game, ok bool, err error) {
	h := game.NewHistory(game.Start(sp.Variant))
	opening := fewestSlips + dice.IntN(mostSlips-fewestSlips+1)
	for h.Ending() == game.NotEnded {
		if sp.HeldOut[h.Position()] {
			return g, false, nil
		}
		req, kind := ai.Request{History: h, Style: ai.Style{Selective: true}, Seed: dice.Uint64()}, Searched
		if h.Len() < opening || sp.SlipEvery != 0 && dice.IntN(sp.SlipEvery) == 0 {
			req.Style, kind = sp.Slip, Slipped
		}
		// Also for a slip, since a searcher forgets all that it knows when either of these changes.
		req.Style.Endings, req.Style.Pruning = sp.Pieces, sp.pruning()
		result, err := searcher.Choose(ctx, req, ai.Limits{Depth: sp.Depth, Enough: sp.Enough, Nodes: ai.GraceNodes})
		if err != nil {
			return g, false, err
		}
		if result.Nodes == 0 && len(h.Position().AppendMoves(nil)) == 1 {
			kind = Forced
		}
		if kind == Searched && isSettled(h, result) {
			if result.Score.IsDecided() {
				g.Result = int(min(max(result.Score, -1), 1))
			}
			return g, true, nil
		}
		g.Plies = append(g.Plies, Ply{result.Move, kind, result.Score})
		h.PlayMove(result.Move)
	}
	if !h.Ending().IsDraw() {
		g.Result = -1
	}
	return g, true, nil
}

func (sp SelfPlay) pruning() ai.Pruning {
	if sp.Depth == 0 {
		return ai.Hasty
	}
	return ai.Careful
}

func isSettled(h *game.History, r ai.Result) bool {
	return r.Exact || r.Score.IsDecided() || h.Quiet() >= stalledPlies && max(r.Score, -r.Score) <= stalledScore
}
