package handlers

import (
	"dam/internal/daily"
	"dam/internal/play"
)

// unsettled is the games that the player left the moment they ended, whose results are still to be counted.
type unsettled struct {
	free freeGame
	days dailyGames
}

func (h unsettled) count(r *request) (err error) {
	var tables []play.Table
	if free := h.free.table(r); free.HasUncounted() {
		tables = append(tables, free)
	}
	games, _ := daily.LoadGames(r.player) // without the cookie, there are none
	for _, d := range games {
		if d.IsUncounted() {
			tables = append(tables, h.days.table(r, d.Day))
		}
	}
	for i := 0; i < len(tables) && err == nil; i++ {
		_, err = play.Look(r.ctx(), tables[i], 0)
	}
	return err
}
