package ai

import (
	"dam/internal/ai/eval"
	"dam/internal/game"
)

// The selective search is a principal variation search that spends little on
// lines that look bad, and more on forced ones. Unless it is hasty, it cuts no line
// shorter than MinSelectiveDepth. It makes no null move: in checkers, having to move often loses.

const (
	// maxSearchPly leaves room below it for the captures at the horizon.
	maxSearchPly = maxPly - 2*game.MaxPieces - 4
	// minRemembered is the least depth that is worth a look in the transposition table.
	minRemembered = 2
)

// search returns the score of p, which the search has reached at ply: exact
// between alpha and beta, and otherwise a bound.
func (s *Searcher) search(p game.Position, depth, ply int, alpha, beta Score) Score {
	s.best.lengths[ply] = 0
	switch {
	case s.draws.isDraw(p, ply):
		s.visit()
		return eval.Draw
	case depth <= 0 || ply >= maxSearchPly || s.endingTable.Covers(p):
		return s.horizon(p, ply, alpha, beta, true)
	}
	s.visit()

	onBestLine := beta-alpha > 1
	var remembered shortMove
	if depth >= minRemembered {
		e := s.transpositions.find(s.draws.hash(ply))
		if score, ok := e.settles(depth, ply, s.draws.quiet[ply], alpha, beta); ok && !onBestLine {
			return score
		}
		remembered = e.move
	}
	if s.cuts.bold && remembered == 0 && depth >= unknownDepth && !onBestLine && p.Capturers() == 0 {
		depth--
	}

	var moves []game.Move
	ordered := 0
	if capturers := p.Capturers(); capturers != 0 && !p.MayDecline() {
		moves = p.AppendCaptures(s.moves[ply][:0], capturers)
	} else if score, ok := s.cutOff(p, depth, ply, beta, onBestLine); ok {
		return score
	} else if capturers == 0 {
		moves = p.AppendSteps(s.moves[ply][:0])
	} else {
		moves, ordered = withSteps(p, s.captures(p, capturers, ply), remembered)
	}
	switch {
	case len(moves) == 0:
		return lossAt(ply)
	case len(moves) == 1: // a forced move costs no depth
		score := -s.search(s.draws.play(p, moves[0], ply), depth, ply+1, -beta, -alpha)
		if onBestLine {
			s.best.extend(ply, moves[0])
		}
		return score
	default:
		return s.searchMoves(p, moves, ordered, remembered, depth, ply, alpha, beta)
	}
}

// searchMoves tries the moves, the most promising first, and remembers what it found.
// So many of them are ordered already.
func (s *Searcher) searchMoves(p game.Position, moves []game.Move, ordered int, remembered shortMove, depth, ply int, alpha, beta Score) Score {
	best, bestMove, kind := -infinity, remembered, upperBound
	repetitions := s.draws.repetitions
	for i, m := range moves {
		if canPrefetch && i == 1 && depth > minRemembered { // when the first move does not refute, mostly none does
			s.transpositions.expect(p, moves[i:])
		}
		if i >= ordered {
			m = s.order.next(p.Turn(), moves[i:], remembered)
		}
		score := s.tryMove(p, m, i, depth, ply, alpha, beta)
		if s.stopped {
			return eval.Draw
		}
		best = max(best, score)
		if score <= alpha {
			continue
		}
		alpha, bestMove, kind = score, shorten(m), exact
		if score >= beta {
			kind = lowerBound
			s.order.reward(p.Turn(), m, moves[:i])
			break
		}
		s.best.extend(ply, m)
	}
	if best == eval.Draw && s.draws.repetitions != repetitions {
		kind = noBound // on another path there may be no repetition
	}
	if depth >= minRemembered {
		s.transpositions.store(s.draws.hash(ply), entry{move: bestMove, bound: kind, depth: uint8(depth), quiet: uint8(s.draws.quiet[ply])}, best, ply)
	}
	return best
}

// tryMove returns the score of the move that is tried as number i. A later move
// gets a cheap test first, and the full search only if it passes.
func (s *Searcher) tryMove(p game.Position, m game.Move, i, depth, ply int, alpha, beta Score) Score {
	next := s.draws.play(p, m, ply)
	if i > 0 {
		if less := s.reduction(m, next, i, depth, ply, alpha); less > 0 {
			if score := -s.search(next, depth-1-less, ply+1, -alpha-1, -alpha); score <= alpha {
				return score
			}
		}
		if beta-alpha > 1 {
			if score := -s.search(next, depth-1, ply+1, -alpha-1, -alpha); score <= alpha {
				return score
			}
		}
	}
	return -s.search(next, depth-1, ply+1, -beta, -alpha)
}

// horizon judges a position once its captures are played out or declined. If it may, it
// also gives a side whose piece is threatened one move to answer.
func (s *Searcher) horizon(p game.Position, ply int, alpha, beta Score, mayAnswer bool) Score {
	s.visit()
	moves, best := s.moves[ply][:0], -infinity
	switch capturers := p.Capturers(); {
	case s.endingTable.Covers(p) && p.Own() != 0:
		return tableScore(s.endingTable.Verdict(p, s.draws.quiet[ply]), ply)
	case capturers != 0 && !p.MayDecline():
		moves = p.AppendCaptures(moves, capturers)
	case !p.CanStep():
		return lossAt(ply)
	case mayAnswer && p.Pass().Capturers() != 0 && s.draws.quiet[ply] < game.QuietLimit-1:
		if capturers != 0 {
			moves = s.captures(p, capturers, ply)
		}
		moves = p.AppendSteps(moves)
	default:
		if best = s.evaluator.Evaluate(p); capturers == 0 || best >= beta {
			return best
		}
		moves = s.captures(p, capturers, ply)
	}
	s.draws.quiet[ply+1] = 0
	for _, m := range moves {
		best = max(best, -s.horizon(p.Play(m), ply+1, -beta, -max(alpha, best), false))
		if best >= beta || s.stopped {
			break
		}
	}
	return best
}
