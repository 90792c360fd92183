package book

import (
	"math/rand/v2"
	"slices"

	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	// Margin is the most that a move may give up for the sake of variety.
	Margin eval.Score = 6
	// floor keeps such gifts from adding up: a move that scores less is played only if there is no better one.
	floor eval.Score = -12
)

// Choose returns a move to play, which the seed and the position decide. It reports false where a search must find one.
func (b Book) Choose(p game.Position, seed uint64) (Move, bool) {
	moves := b.playable(p)
	if len(moves) == 0 {
		return Move{}, false
	}
	return moves[rand.New(rand.NewPCG(seed, p.Hash())).IntN(len(moves))], true
}

// playable returns the nearly best moves whose every answer the book has scored. A leaf has had
// much less search than Mester gives a move, so a move that leads to one is not taken on trust.
func (b Book) playable(p game.Position) []Move {
	moves := b.Moves(p)
	if moves == nil {
		return nil
	}
	best := moves[0].Score
	least := max(best-Margin, min(best, floor))
	return slices.DeleteFunc(moves, func(m Move) bool { return m.Score < least || !m.GoesOn })
}
