package ai

import (
	"math/rand/v2"
	"slices"

	"dam/internal/game"
)

const (
	// variedPlies is how far into a game a style with Variety uses it.
	variedPlies = 4
	// variedDepth is the search that says which moves are nearly equal. It takes
	// a small part of a move's time, so that the choice does not depend on the clock.
	variedDepth = 14
)

func isEarly(h *game.History) bool {
	return h.Len() < variedPlies && h.At(0) == game.Start(h.At(0).Variant())
}

// chooseWithVariety lets the dice pick among the moves that score within margin of the best.
func (s *Searcher) chooseWithVariety(p game.Position, moves []game.Move, margin Score, dice *rand.Rand) Result {
	s.Forget() // so that the choice does not depend on earlier searches
	s.usePruning(Careful)
	s.transpositions.beginSearch()
	s.order.reset()
	result, most, draw := guess(moves), variedDepth, dice.Uint64()
	if s.limits.Depth != 0 {
		most = min(most, s.limits.Depth)
	}
	scores := make([]Score, len(moves))
	for depth := 1; depth <= most; depth++ {
		for i, m := range moves {
			scores[i] = s.tryMove(p, m, 0, depth, 0, -infinity, infinity)
			if s.stopped {
				return result
			}
		}
		var near []int
		for i, score := range scores {
			if score >= slices.Max(scores)-margin {
				near = append(near, i)
			}
		}
		i := near[draw%uint64(len(near))]
		result, s.deepEnough = Result{Move: moves[i], Score: scores[i], Depth: depth}, depth >= MinSelectiveDepth
	}
	return result
}
