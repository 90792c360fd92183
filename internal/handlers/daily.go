package handlers

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/internal/review"
	"dam/internal/store"
	"dam/templates"
)

// dailyGames is Dagens.
type dailyGames struct {
	games    games
	openings daily.Openings
	store    *store.Store
}

// open finds the day in the path, or else today. The form names the day, so a
// game begun before midnight stays that day's game.
func (h dailyGames) open(r *request) (place, error) {
	day, err := dayInPath(r)
	if err != nil {
		return nil, err
	}
	return dailyPlace{h.table(r, day), h.store}, nil
}

func dayInPath(r *request) (calendar.Day, error) {
	day, valid := r.today, true
	if date := r.c.Param("day"); date != "" {
		day, valid = calendar.ParseDay(date)
	}
	if !valid || !day.InArchive(r.today) {
		return 0, echo.ErrNotFound
	}
	return day, nil
}

func (h dailyGames) table(r *request, day calendar.Day) *daily.Table {
	return &daily.Table{Player: r.player, Openings: h.openings, Day: day, Today: r.today, Random: h.games.random}
}

type dailyPlace struct {
	*daily.Table
	store *store.Store
}

func (p dailyPlace) links() view.Links {
	links := view.Links{Page: view.DailyURL(p.Day), Review: view.DailyURL(p.Day) + "/review"}
	if displaced := p.Displaced(); displaced != nil {
		links.Away = view.DailyURL(displaced.Day)
	}
	return links
}

func (p dailyPlace) subject(g *play.Game) review.Subject {
	subject := review.Of(g)
	subject.Daily = &p.Day
	return subject
}

func (p dailyPlace) fragment(r *request, g *play.Game, model *view.Game) templ.Component {
	panel := model.AddDaily(r.words, p.Table, g, r.origin())
	if panel.Summary != nil {
		if totals, err := p.store.DailyTotals(r.ctx(), p.Day, p.Day); r.didRead(err) {
			panel.Everyone = view.NewResults(r.words, totals[p.Day])
		}
	}
	return templates.DailyGame(r.words, model, panel)
}

func (p dailyPlace) page(r *request, model *view.Game, fragment templ.Component) templ.Component {
	frame := gameFrame(r, model, "daily", r.words.Date(p.Day.Date()))
	if p.Day != p.Today {
		frame.Title = r.words.T("page.daily.earlier", r.words.Date(p.Day.Date()))
	}
	model.Aside = &view.Link{URL: view.DailyPuzzleURL(p.Day), Text: r.words.T("puzzle.daily")}
	return templates.GamePage(frame, model, fragment)
}
