package endgame

import (
	"math"
	"math/rand/v2"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

// endsWithin reports whether a side can force a win in so many plies, by playing every game out under the rules.
func endsWithin(h *game.History, winner game.Side, plies int) bool {
	isWinners := h.Position().Turn() == winner
	if ending := h.Ending(); ending != game.NotEnded || plies == 0 {
		return ending != game.NotEnded && !ending.IsDraw() && !isWinners
	}
	for _, path := range h.Position().Paths() {
		if endsWithin(h.After(path), winner, plies-1) == isWinners {
			return isWinners
		}
	}
	return !isWinners
}

// stray returns the game after a random move that the tables do not call a draw and that gives no piece, or nil.
func stray(table *Table, h *game.History, dice *rand.Rand) *game.History {
	paths := h.Position().Paths()
	for _, i := range dice.Perm(len(paths)) {
		if next := h.After(paths[i]); table.Verdict(next.Position(), 0) != Drawn && next.Position().Capturers() == 0 {
			return next
		}
	}
	return nil
}

// Two kings go to and fro near a corner, where a win is short enough to be checked move by move.
func TestPlayOutHeedsThePositionsThatHaveStoodTwice(t *testing.T) {
	const sight = 7
	table, dice := shared().Table(game.English), gametest.Rand(1)
	var spoilt int
	for range 30 {
		for h := gametest.History(t, game.English, "W:WKd6:BKa5", ""); h != nil && h.Ending() == game.NotEnded; h = stray(table, h, dice) {
			verdict, line := table.PlayOut(h, math.MaxInt)
			if verdict == Drawn && table.Verdict(h.Position(), h.Quiet()) != Drawn {
				spoilt++
			}
			plies := sight + 1
			for plies > 0 && endsWithin(h, game.Light, plies-1) {
				plies--
			}
			if isNear := verdict != Drawn && len(line) <= sight; isNear != (plies <= sight) || isNear && len(line) != plies {
				t.Fatalf("after %s it is a %v in %d plies, but in truth %d", h.Line(), verdict, len(line), plies)
			}
		}
	}
	if spoilt == 0 {
		t.Error("no win was lost to repetition")
	}
}
