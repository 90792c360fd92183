package ai

import (
	"math"

	"dam/internal/game"
)

// Pruning names a way to prune.
type Pruning uint8

const (
	// Careful is for whatever explains a position to a player, and for Ekspert, whose strength must stay.
	Careful Pruning = iota
	// Bold spends even less on the moves that look bad. It wins more games, but sees a sacrifice later.
	Bold
	// Hasty is bold from the second ply on, which gives self-play the most for a few hundred nodes.
	Hasty
)

// cuts says how readily the selective search gives a line less than its full depth.
type cuts struct {
	// A side is cut off by its static score up to staticDepth, if that is staticMargin above beta for each ply.
	staticDepth  int
	staticMargin Score
	// Deeper, one that is shallowLead above beta gets a shallow search, which must be shallowMargin above it for each ply.
	shallowLead, shallowMargin Score
	// shortest is the plies to which a line may be cut.
	shortest int
	// bold reduces by how a move looks, and not only by its place in the order.
	bold bool
}

func (p Pruning) cuts() cuts {
	if p == Careful {
		return cuts{staticDepth: 2, staticMargin: 40, shallowMargin: 8, shortest: MinSelectiveDepth}
	}
	c := cuts{staticDepth: 3, staticMargin: 27, shallowLead: 34, shallowMargin: 5, shortest: MinSelectiveDepth, bold: true}
	if p == Hasty {
		c.shortest = 2
	}
	return c
}

// unknownDepth is the depth from which the bold pruning takes a ply off a position that has no remembered move.
const unknownDepth = MinSelectiveDepth + 1

// usePruning forgets what was found with another, whose depths mean something else.
func (s *Searcher) usePruning(p Pruning) {
	if p.cuts() != s.cuts {
		s.Forget()
	}
	s.cuts = p.cuts()
}

// cutOff reports whether a side that need not capture is so far above beta that
// it needs no full search: by its static score near the horizon, or else by a
// shallow search.
func (s *Searcher) cutOff(p game.Position, depth, ply int, beta Score, onBestLine bool) (Score, bool) {
	if onBestLine || beta.IsDecided() || s.draws.quiet[ply]+depth >= game.QuietLimit {
		return 0, false
	}
	if depth <= s.cuts.staticDepth && ply >= s.cuts.shortest {
		score := s.evaluator.Evaluate(p) - s.cuts.staticMargin*Score(depth)
		if score >= beta && p.Pass().Capturers() == 0 && p.CanStep() {
			return score, true
		}
	}
	margin, shallow := s.cuts.shallowMargin*Score(depth), depth*2/5
	if shallow == 0 || ply+shallow < s.cuts.shortest || s.evaluator.Evaluate(p) < beta+s.cuts.shallowLead {
		return 0, false
	}
	score := s.search(p, shallow, ply, beta+margin-1, beta+margin)
	if !score.IsDecided() {
		score -= margin
	}
	return score, score >= beta
}

// reduction returns how many plies less m is tested with, as the move number i. It leads to next.
func (s *Searcher) reduction(m game.Move, next game.Position, i, depth, ply int, alpha Score) (less int) {
	switch {
	case m.IsCapture() || depth < 2:
		return 0
	case s.cuts.bold:
		less = min(s.boldReduction(next, i, depth, alpha), depth-1)
	case i >= 4 && depth >= 5:
		less = 2
	case i >= 2:
		less = 1
	}
	return min(less, ply+depth-s.cuts.shortest)
}

// boldReduction is greater for a move that offers a piece or leaves the static score
// under alpha, and smaller for one that lifts it over. It counts in hundredths of a ply.
func (s *Searcher) boldReduction(next game.Position, i, depth int, alpha Score) int {
	const offer, perShortfall, mostShortfall = 104, 2, 45
	hundredths := int(lateness[min(depth, maxDepth)][min(i, maxDepth)])
	if next.Capturers() != 0 {
		hundredths += offer
	} else if depth >= 3 {
		hundredths += perShortfall * int(min(max(alpha+s.evaluator.Evaluate(next), -mostShortfall), mostShortfall))
	}
	return hundredths / 100
}

// lateness is the bold reduction by depth and by the move's number, in hundredths of a ply.
var lateness = func() (table [maxDepth + 1][maxDepth + 1]int16) {
	for depth := 1; depth < len(table); depth++ {
		for i := range table[depth] {
			table[depth][i] = int16(66 + 86*math.Log(float64(depth))*math.Log(float64(i+1)))
		}
	}
	return table
}()
