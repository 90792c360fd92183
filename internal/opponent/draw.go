package opponent

import (
	"dam/internal/ai/eval"
	"dam/internal/game"
)

// AcceptsDraw reports whether the computer takes a draw, given a judgement of
// the last position of h from its own side: yes if it stands worse, or in a
// dead-drawn ending.
func AcceptsDraw(h *game.History, score eval.Score, exact bool) bool {
	const (
		worse      = -eval.Man / 2
		level      = eval.Man / 3
		fewPieces  = 6
		goneOnLong = 20 // quiet plies
	)
	if exact {
		return score <= eval.Draw
	}
	p := h.Position()
	stalled := p.Occupied().Count() <= fewPieces && p.Kings() == p.Occupied() || h.Quiet() >= goneOnLong
	return score <= worse || stalled && score <= level
}
