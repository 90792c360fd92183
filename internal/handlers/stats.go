package handlers

import (
	"cmp"
	"net/http"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/handlers/view"
	"dam/internal/mistake"
	"dam/internal/player"
	"dam/internal/store"
	"dam/templates"

	"github.com/labstack/echo/v4"
)

// statistics is Statistik.
type statistics struct {
	store   *store.Store
	finder  *mistake.Finder
	results unsettled
}

// show answers GET /stats. The query's month, such as 2026-03, chooses the page of the archive.
func (h statistics) show(r *request) error {
	if err := h.results.count(r); err != nil {
		return err
	}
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
	page := view.StatsPage{
		Frame:    r.frame("stats"),
		Notices:  view.Sentences(r.words, view.Unreadable(r.player.Unreadable())),
		Own:      view.NewRecord(r.words, record, today),
		Going:    view.NewGoing(r.words, goingGames(r), r.id.Key()),
		Everyone: view.NewEveryone(r.words, everyone, today),
		Archive:  view.NewArchive(r.words, first, today, record, games, everyone.Dailies),
	}
	h.addOwnGames(r, &page)
	if done := "done." + r.query().get("done"); r.words.Has(done) {
		page.Done = r.words.T(done)
	}
	if page.Own.Games > 0 || r.id != "" {
		page.MoveLink = r.origin() + "/stats/move?code=" + player.Luggage{Record: record, ID: r.id}.Code()
	}
	return r.render(http.StatusOK, templates.StatsPage(page))
}

// addOwnGames adds the player's list, and how their practice goes.
func (h statistics) addOwnGames(r *request, page *view.StatsPage) {
	var games []player.Listed
	if r.id != "" {
		examining, unasked := h.finder.Ask(r.ctx(), r.id.Key())
		tries, untried := h.store.Tries(r.ctx(), r.id.Key(), view.RatingsShown)
		var err error
		if games, err = h.store.Games(r.ctx(), r.id); !r.didRead(cmp.Or(err, unasked, untried)) {
			page.History.Missing = r.words.T("history.unavailable")
			return
		}
		page.Progress = view.NewProgress(r.words, tries, games, len(examining))
	}
	page.History = view.NewHistory(r.words, games, r.player.Record().Tallies.Games(), r.today)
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
