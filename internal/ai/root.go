package ai

import (
	"slices"

	"dam/internal/game"
)

const (
	// extraDepths is how long a search goes on after it has proved the result, to find a faster way.
	extraDepths = 4
	// firstWindow is how far from the last depth's score the next is first looked for.
	firstWindow Score = 12
)

// analyse chooses among moves by the ending tables, or else by the selective search.
func (s *Searcher) analyse(h *game.History, moves []game.Move) Result {
	if s.endingTable.Covers(h.Position()) {
		return s.consultTable(h, moves)
	}
	return s.searchSelectively(h.Position(), moves, maxDepth)
}

// searchSelectively searches one ply deeper at a time until a limit is reached.
// A move that an unfinished depth has proved better is still played.
func (s *Searcher) searchSelectively(p game.Position, moves []game.Move, most int) Result {
	s.transpositions.beginSearch()
	s.order.reset()
	if s.limits.Depth != 0 {
		most = min(most, s.limits.Depth)
	}
	var result Result
	for depth, last := 1, most; depth <= last; depth++ {
		s.aspire(p, moves, depth, &result)
		if s.stopped {
			break
		}
		result.Depth, s.deepEnough = depth, depth >= MinSelectiveDepth
		if s.limits.Enough != 0 && s.nodes >= s.limits.Enough {
			break
		}
		if result.Score.IsDecided() {
			last = min(last, max(depth+extraDepths, MinSelectiveDepth))
		} else {
			last = most // pruning can hide a result that an earlier depth has seen
		}
	}
	if result.Depth == 0 {
		return guess(moves)
	}
	if s.deepEnough || !s.stopped {
		result.Line = s.finishCaptures(p, slices.Clone(s.best.from(0)))
	}
	result.CutShort = result.Line == nil
	return result
}

// aspire searches one depth in a narrow window around the last score, and
// widens it for as long as the score falls outside.
func (s *Searcher) aspire(p game.Position, moves []game.Move, depth int, result *Result) {
	alpha, beta, width := -infinity, infinity, firstWindow
	if depth > MinSelectiveDepth && !result.Score.IsDecided() {
		alpha, beta = result.Score-width, result.Score+width
	}
	for {
		score := s.searchRoot(p, moves, depth, alpha, beta, result)
		width = min(width*2, infinity)
		switch {
		case s.stopped:
			return
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// searchRoot keeps the best move first in moves, and in the result.
func (s *Searcher) searchRoot(p game.Position, moves []game.Move, depth int, alpha, beta Score, result *Result) Score {
	best := -infinity
	for i, m := range moves {
		score := s.tryMove(p, m, i, depth, 0, alpha, beta)
		if s.stopped {
			break
		}
		best = max(best, score)
		if score > alpha {
			alpha, result.Move, result.Score = score, m, score
			s.best.extend(0, m)
			moveToFront(moves, i)
		}
		if score >= beta {
			break
		}
	}
	return best
}

// bestLines holds, for each ply of the path being searched, the best line found from there.
type bestLines struct {
	lengths [maxPly + 1]int
	moves   [maxPly + 1][maxPly + 1]game.Move
}

func (b *bestLines) from(ply int) []game.Move { return b.moves[ply][:b.lengths[ply]] }

// extend makes the line at ply m followed by the line at the next ply.
func (b *bestLines) extend(ply int, m game.Move) {
	b.moves[ply][0] = m
	b.lengths[ply] = 1 + copy(b.moves[ply][1:], b.from(ply+1))
}
