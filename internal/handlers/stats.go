package handlers

import (
	"net/http"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/handlers/view"
	"dam/internal/store"
	"dam/templates"

	"github.com/labstack/echo/v4"
)

// statistics is Statistik.
type statistics struct {
	store    *store.Store
	openings daily.Openings
}

// show answers GET /stats. The query's month, such as 2026-03, chooses the page of the archive.
func (h statistics) show(r *request) error {
	today, record := r.today, r.player.Record()
	inMonth, valid := today, true
	if month := r.c.QueryParam("month"); month != "" {
		inMonth, valid = calendar.ParseDay(month + "-01")
	}
	if !valid || !inMonth.InArchive(today) {
		return echo.ErrNotFound
	}
	first, last := inMonth.Month()
	last = min(last, today)

	everyone := h.readEveryone(r, first, last)
	games, _ := daily.LoadGames(r.player) // without the cookie, none are in progress
	return r.render(http.StatusOK, templates.StatsPage(view.StatsPage{
		Frame:    r.frame("stats"),
		Notices:  view.Unreadable(r.words, r.player.Unreadable()),
		Own:      view.NewRecord(r.words, record, today),
		Everyone: view.NewEveryone(r.words, everyone, today),
		Archive:  view.NewArchive(r.words, first, today, h.openings.Between(r.ctx(), first, last), record, games, everyone.Dailies),
		MoveLink: r.origin() + "/stats/move?code=" + record.Code(),
	}))
}

// readEveryone reads as much as the database will give.
func (h statistics) readEveryone(r *request, first, last calendar.Day) (e view.Totals) {
	var err error
	today := r.today
	if e.Tallies, err = h.store.Totals(r.ctx()); err == nil {
		e.PerDay, err = h.store.GamesPerDay(r.ctx(), today-view.ChartDays+1, today)
	}
	if err == nil {
		e.Dailies, err = h.store.DailyTotals(r.ctx(), first, last)
	}
	e.Available = r.didRead(err)
	e.Waiting, e.Lost = h.store.Uncounted()
	return e
}
