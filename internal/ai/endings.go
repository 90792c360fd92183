package ai

import (
	"math"

	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	// finishDepth is how far a won ending is searched for the very end of the game.
	finishDepth = 5
	// tieDepth is the search that chooses among moves that the table finds equal.
	tieDepth = 8
)

func tableScore(o endgame.Outcome, ply int) Score {
	switch {
	case o.IsWin():
		return tableWin - Score(ply)
	case o.IsLoss():
		return Score(ply) - tableWin
	default:
		return eval.Draw
	}
}

// consultTable chooses in a position that the table covers: the shortest way on
// when winning, the longest when losing, and in a draw what makes it hardest.
func (s *Searcher) consultTable(h *game.History, moves []game.Move) Result {
	p, table := h.Position(), s.ending
	var equals []game.Move
	var bestOutcome endgame.Outcome
	best := math.MinInt
	for _, m := range moves {
		outcome, merit := s.judge(p, m)
		if merit > best {
			best, bestOutcome, equals = merit, outcome, nil
		}
		if merit == best {
			equals = append(equals, m)
		}
	}

	// The table's way can be a roundabout one where the game could simply be ended.
	if bestOutcome.IsLoss() {
		if result := s.searchFullWidth(p, moves, finishDepth); result.Score.IsWin() {
			equals = []game.Move{result.Move}
		}
	}
	s.proceed(s.limits)
	s.ending = nil
	result := s.searchSelectively(p, equals, tieDepth)
	s.ending = table

	if result.Exact = true; bestOutcome == endgame.Draw || !result.Score.IsDecided() {
		result.Score = -tableScore(bestOutcome, 1)
	}
	return result
}

// judge returns the opponent's outcome after m, and a number that is higher the better m is.
func (s *Searcher) judge(p game.Position, m game.Move) (outcome endgame.Outcome, merit int) {
	next, distance := s.draws.play(p, m, 0), 1
	if s.draws.isDraw(next, 1) {
		return endgame.Draw, 0
	}
	if outcome = s.ending.Probe(next, s.draws.quiet[1]); p.IsQuiet(m) {
		distance += outcome.Distance()
	}
	switch haste := 2*game.QuietLimit - distance; {
	case outcome.IsLoss():
		return outcome, haste
	case outcome.IsWin():
		return outcome, -haste
	default:
		return outcome, 0
	}
}
