package mine

import (
	"slices"
	"testing"

	"dam/internal/game"
	"dam/internal/puzzle"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

func TestOnlyASoleWinningMoveHolds(t *testing.T) {
	judge := NewJudge(endgametest.Small())
	for _, c := range []struct {
		fen, line string
		holds     bool
	}{
		{"W:Wd2:Bg7", "d2-e3", true},
		{"W:Wd2:Bg7", "d2-c3", false}, // it only draws
		{"W:Wc3:Bb8", "c3-d4", false}, // c3-b4 wins too
	} {
		if holds, err := judge.Holds(t.Context(), gametest.History(t, game.English, c.fen, c.line), proving); holds != c.holds || err != nil {
			t.Errorf("%s in %s: %v, %v", c.line, c.fen, holds, err)
		}
	}
}

func TestMiningAgainFindsTheSameAndAddsNoneTwice(t *testing.T) {
	mine := func(size int, known []puzzle.Puzzle) (found []puzzle.Puzzle, lines []string) {
		plan := Plan{Endings: endgametest.Small(), Size: size, Known: known, Found: func(p puzzle.Puzzle) error {
			found, lines = append(found, p), append(lines, p.String())
			return nil
		}}
		if _, err := plan.Run(t.Context()); err != nil {
			t.Fatal(err)
		}
		return found, lines
	}
	first, lines := mine(2, nil)
	_, again := mine(2, nil)
	_, more := mine(3, first)
	if len(lines) != 2 || !slices.Equal(lines, again) || len(more) != 1 || slices.Contains(lines, more[0]) {
		t.Errorf("first %q, again %q, and then %q", lines, again, more)
	}
}
