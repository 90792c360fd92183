package endgame

import (
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestForecast(t *testing.T) {
	const (
		corner       = "W:WK29,K32:BK1"
		thereAndBack = "a1-b2 b8-a7 b2-a1 a7-b8 "
	)
	for _, test := range []struct {
		name, fen, line string
		verdict         Verdict
		plies           int // or -1 for nothing to say
	}{
		{"First Position", "W:WK23,K27:B12,K28", "", Won, 57},
		{"the last capture", "W:W22:B18", "", Won, 1},
		{"no pieces", "W:W22:B18", "c3xe5", Lost, 0},
		{"a drawn ending", "W:WK32:BK1", "", Drawn, -1},
		{"a position has stood twice", corner, thereAndBack, Won, -1},
		{"drawn by repetition", corner, thereAndBack + thereAndBack, Drawn, -1},
	} {
		f := shared().Table(game.English).Forecast(gametest.History(t, game.English, test.fen, test.line))
		if plies, known := f.Length(); f.Outcome.Verdict() != test.verdict || known != (test.plies >= 0) || known && plies != test.plies {
			t.Errorf("%s: %+v", test.name, f)
		}
	}
}

// A winner who dawdles, but never so that the win is lost, comes to where the
// quickest win no longer fits in the count. Until then, a length is one more
// than that of some move.
func TestLengthIsToldOnlyWhileTheCountAllowsIt(t *testing.T) {
	table, r := shared().Table(game.English), gametest.Rand(1)
	var told, withheld int
	for range 40 {
		h := game.NewHistory(scatter(r, game.English, material{force{men: 1, kings: 2}, force{kings: 1}}))
		for f := table.Forecast(h); f.Outcome != Draw && h.Ending() == game.NotEnded; f = table.Forecast(h) {
			dawdles, follows := dawdle(table, h)
			switch plies, known := f.Length(); {
			case !known:
				withheld++
			case !follows[plies-1]:
				t.Fatalf("%v %s lasts %d plies, but its moves %v", h.At(0), h.Line(), plies, follows)
			default:
				told++
			}
			if len(dawdles) == 0 {
				break
			}
			h = dawdles[r.IntN(len(dawdles))]
		}
	}
	if told == 0 || withheld == 0 {
		t.Errorf("%d lengths were told and %d withheld", told, withheld)
	}
}

// dawdle returns the games after the king's moves that keep the result and repeat
// nothing, and the lengths after all moves.
func dawdle(table *Table, h *game.History) (games []*game.History, lengths map[int]bool) {
	lengths = make(map[int]bool)
	winning := table.Forecast(h).Outcome.IsWin()
	for _, path := range h.Position().Paths() {
		next := h.After(path)
		f := table.Forecast(next)
		if plies, known := f.Length(); known || next.Occurrences() > 1 {
			lengths[max(plies, f.AtLeast)] = true
		}
		if next.Quiet() > 0 && next.Occurrences() == 1 && f.Outcome.IsLoss() == winning {
			games = append(games, next)
		}
	}
	return games, lengths
}
