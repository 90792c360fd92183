package endgame

import "dam/internal/game"

// Forecast is how a game ends from here with best play, for the side to move.
type Forecast struct {
	// Outcome heeds the 25-move count, but not the positions that have stood before.
	Outcome Outcome
	// AtLeast is a number of plies for which the loser can surely hold out. It is
	// for comparing defences; only [Forecast.Length] is fit to tell a player.
	AtLeast int

	exact bool
}

// Length returns the plies to the end of the game, under all its rules: the
// winner can end it in so many whatever the loser does, and cannot force it in
// fewer. The winner makes (plies+1)/2 of the moves.
//
// It reports false for a draw, and where the length is not known: when too
// little is left of the 25-move count for the quickest win, or when a won or lost
// position has stood twice since the last capture or man's move.
func (f Forecast) Length() (plies int, known bool) {
	if !f.exact {
		return 0, false
	}
	return f.AtLeast, true
}

// Forecast judges the last position of a game, which the table must cover.
func (t *Table) Forecast(h *game.History) Forecast {
	switch ending := h.Ending(); {
	case ending.IsDraw():
		return Forecast{}
	case ending != game.NotEnded:
		return Forecast{Outcome: lossIn(0), exact: true}
	}
	e, quiet := t.entry(h.Position()), h.Quiet()
	outcome := e.outcome(quiet)
	if outcome == Draw {
		return Forecast{}
	}
	// The quickest win repeats no position, so it can only draw by passing
	// through one that has already stood twice.
	return Forecast{outcome, e.plies(), e.lengthHolds(quiet) && !t.hasRepeated(h, quiet)}
}

// hasRepeated reports whether a position has stood twice within the last plies.
// One that is drawn in any case is on no way to a win, and does not count.
func (t *Table) hasRepeated(h *game.History, plies int) bool {
	for later := h.Len(); later > h.Len()-plies; later-- {
		for earlier := later - 2; earlier >= h.Len()-plies; earlier -= 2 {
			if p := h.At(later); p == h.At(earlier) && t.Verdict(p, 0) != Drawn {
				return true
			}
		}
	}
	return false
}
