package learn

import (
	"math"
	"slices"

	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/lab/arena"
)

// Example is a position with the share of the points that the side to move should expect.
type Example struct {
	Position game.Position
	Points   float32
}

// leadKeptPerPly discounts a lead for each ply that it lies ahead, which teaches a net to prefer the quicker win.
const leadKeptPerPly = 0.998

// expected returns the share of the points that a score foretells.
func expected(score float64) float64 { return 1 / (1 + math.Exp(-score/float64(eval.NetScore))) }

// AppendExamples appends the examples that a game gives.
//
// Hindsight is how much of a position's points come from the next one's, and so
// in the end from the result. The rest come from its own search. Results alone
// are too noisy, and scores alone teach nothing that lies past the horizon.
// Hindsight does not reach back past a slip, which was not the position's fault.
func AppendExamples(dst []Example, v game.Variant, g arena.Game, hindsight float64) []Example {
	positions, fresh := g.Positions(v)
	points, known := float64(g.Result+1)/2, true
	for i, p := range slices.Backward(positions) {
		switch {
		case i == len(g.Plies):
		case g.Plies[i].Kind == arena.Slipped:
			known = false
		case g.Plies[i].Kind == arena.Forced:
			points = 1 - points
		case known:
			points = hindsight*(1-points) + (1-hindsight)*expected(float64(g.Plies[i].Score))
		default:
			points, known = expected(float64(g.Plies[i].Score)), true
		}
		points = 0.5 + leadKeptPerPly*(points-0.5)
		calm := p.Capturers() == 0 || i < len(g.Plies) && !g.Plies[i].Move.IsCapture()
		if known && fresh[i] && calm && p.Occupied().Count() >= eval.FewestNetPieces {
			dst = append(dst, Example{p, float32(points)})
		}
	}
	return dst
}
