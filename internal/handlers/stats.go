package handlers

import (
	"net/http"
	"net/url"
	"strings"

	"dam/internal/daily"
	"dam/internal/handlers/view"
	"dam/internal/play"

	"github.com/labstack/echo/v4"
)

// showStats answers GET /stats. The query's month, such as 2026-03, chooses the page of the archive.
func showStats(v *visit) error {
	today, record := v.today(), v.loadRecord()
	inMonth, valid := today, true
	if month := v.c.QueryParam("month"); month != "" {
		inMonth, valid = daily.ParseDay(month + "-01")
	}
	if !valid || !inMonth.InArchive(today) {
		return echo.ErrNotFound
	}
	first, last := inMonth.Month()
	last = min(last, today)

	everyone := v.readEveryone(first, last)
	games, _ := load(v, dailyCookie, play.DecodeDailyGames) // without the cookie, none are in progress
	return v.render(http.StatusOK, "stats-page", view.StatsPage{
		Frame:    v.frame("stats"),
		Notices:  v.notices,
		Own:      view.NewRecord(v.words, record, today),
		Everyone: view.NewEveryone(v.words, everyone, today),
		Archive:  view.NewArchive(v.words, first, today, v.calendar.Openings(v.ctx(), first, last), record, games, everyone.Dailies),
		MoveLink: v.origin() + "/stats/move?code=" + record.Code(),
	})
}

// readEveryone reads as much as the database will give.
func (v *visit) readEveryone(first, last daily.Day) (e view.Totals) {
	var err error
	today := v.today()
	if e.Tallies, err = v.Store.Totals(v.ctx()); err == nil {
		e.PerDay, err = v.Store.GamesPerDay(v.ctx(), today-view.ChartDays+1, today)
	}
	if err == nil {
		e.Dailies, err = v.Store.DailyTotals(v.ctx(), first, last)
	}
	e.Available = v.stored(err)
	e.Waiting, e.Lost = v.Store.Uncounted()
	return e
}

// previewRecord answers a link that carries a record, and changes nothing.
func previewRecord(v *visit) error {
	code := codeIn(v.c.FormValue("code"))
	page := view.MovePage{Frame: v.frame("move"), Code: code, Present: view.NewRecord(v.words, v.loadRecord(), v.today())}
	page.Unlisted = true
	incoming, err := play.ParseCode(code)
	if err != nil {
		return v.render(http.StatusBadRequest, "move-page", page)
	}
	page.Incoming = view.NewRecord(v.words, incoming, v.today())
	return v.render(http.StatusOK, "move-page", page)
}

// codeIn takes a code as it is pasted: alone or in its link, and perhaps broken over lines.
func codeIn(pasted string) string {
	pasted = strings.Join(strings.Fields(pasted), "")
	if link, err := url.Parse(pasted); err == nil && link.Query().Has("code") {
		return link.Query().Get("code")
	}
	return pasted
}

func moveRecord(v *visit) error {
	incoming, err := play.ParseCode(codeIn(v.field("code")))
	if err != nil || v.field("confirm") != "1" {
		return previewRecord(v)
	}
	return v.replaceRecord(incoming)
}

func resetRecord(v *visit) error {
	if v.field("confirm") != "1" {
		page := view.MovePage{Frame: v.frame("reset"), Present: view.NewRecord(v.words, v.loadRecord(), v.today())}
		return v.render(http.StatusOK, "reset-page", page)
	}
	return v.replaceRecord(&play.Record{})
}

func (v *visit) replaceRecord(with *play.Record) error {
	v.loadRecord().Replace(with)
	v.saveRecord()
	return v.redirect("/stats")
}
