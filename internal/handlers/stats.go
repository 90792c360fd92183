package handlers

import (
	"net/http"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/internal/player"
	"dam/internal/store"
	"dam/templates"

	"github.com/labstack/echo/v4"
)

// statistics is Statistik.
type statistics struct {
	store *store.Store
	free  freeGame
	days  dailyGames
}

// show answers GET /stats. The query's month, such as 2026-03, chooses the page of the archive.
func (h statistics) show(r *request) error {
	if err := h.countLastResults(r); err != nil {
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
		History:  h.readHistory(r),
		Everyone: view.NewEveryone(r.words, everyone, today),
		Archive:  view.NewArchive(r.words, first, today, record, games, everyone.Dailies),
	}
	if done := "done." + r.query().get("done"); r.words.Has(done) {
		page.Done = r.words.T(done)
	}
	if page.Own.Games > 0 || r.id != "" {
		page.MoveLink = r.origin() + "/stats/move?code=" + player.Luggage{Record: record, ID: r.id}.Code()
	}
	return r.render(http.StatusOK, templates.StatsPage(page))
}

func (h statistics) readHistory(r *request) view.History {
	var games []player.Listed
	if r.id != "" {
		var err error
		if games, err = h.store.Games(r.ctx(), r.id); !r.didRead(err) {
			return view.History{Missing: r.words.T("history.unavailable")}
		}
	}
	return view.NewHistory(r.words, games, r.player.Record().Tallies.Games(), r.today)
}

// countLastResults counts the games that the player left the moment they ended.
func (h statistics) countLastResults(r *request) (err error) {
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
