package ai

import (
	"cmp"
	"math"

	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	// finishDepth is how far a won ending of unknown length is searched for the very end of the game.
	finishDepth = 5
	// tieDepth is the search that chooses among moves that the table finds equal.
	tieDepth = 8
)

// useEndings picks the style's ending table. Scores that were found with a table of another size are forgotten.
func (s *Searcher) useEndings(v game.Variant, style Style) {
	pieces := cmp.Or(style.Endings, endgame.BasePieces)
	if pieces != s.pieces {
		s.Forget()
	}
	s.endingTable, s.pieces = s.endings.TableUpTo(v, pieces), pieces
}

func tableScore(v endgame.Verdict, ply int) Score {
	switch v {
	case endgame.Won:
		return tableWin - Score(ply)
	case endgame.Lost:
		return Score(ply) - tableWin
	default:
		return eval.Draw
	}
}

// consultTable chooses in a position that the table covers: the shortest game
// when winning, the longest when losing, and among equal moves the one that a short search prefers.
func (s *Searcher) consultTable(h *game.History, moves []game.Move) Result {
	p, table := h.Position(), s.endingTable
	var equals []game.Move
	var reply endgame.Forecast
	best := math.MinInt
	for _, m := range moves {
		forecast := forecastAfter(table, h, m)
		merit := meritOf(forecast)
		if merit > best {
			best, reply, equals = merit, forecast, nil
		}
		if merit == best {
			equals = append(equals, m)
		}
	}

	// Without a length the table only leads to the next capture or man's move, and may pass by a quick win.
	if _, known := reply.Length(); reply.Outcome.IsLoss() && !known {
		if result := s.searchFullWidth(p, moves, finishDepth); result.Score.IsWin() {
			equals = []game.Move{result.Move}
		}
	}
	s.proceed(s.limits)
	s.endingTable = nil
	result := s.searchSelectively(p, equals, tieDepth)
	s.endingTable = table

	result.Exact = true
	if reply.Outcome == endgame.Draw || !result.Score.IsDecided() {
		result.Score = -tableScore(reply.Outcome.Verdict(), 1)
	}
	return result
}

// forecastAfter returns the opponent's forecast after m. If it can then save
// itself by a third repetition, that is a draw.
func forecastAfter(table *endgame.Table, h *game.History, m game.Move) endgame.Forecast {
	next := h.After(h.Position().PathOf(m))
	forecast := table.Forecast(next)
	if forecast.Outcome.IsLoss() && next.CanRepeat() {
		return endgame.Forecast{}
	}
	return forecast
}

// meritOf returns a number that is higher the better a move is, given the opponent's forecast after it.
//
// Every winning move wins within the 25-move count, so only repetition could
// cost the win. But once a position on the way has stood twice, no king's move has
// a known length. The distance then falls with every ply, so none comes a third time.
func meritOf(reply endgame.Forecast) int {
	const tier = 1000 // more than any length or distance
	plies, known := reply.Length()
	switch {
	case reply.Outcome.IsWin():
		return reply.AtLeast - tier
	case !reply.Outcome.IsLoss():
		return 0
	case known:
		return 2*tier - plies
	default:
		return tier - reply.Outcome.Distance()
	}
}
