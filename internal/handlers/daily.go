package handlers

import (
	"dam/internal/daily"
	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/internal/store"

	"github.com/labstack/echo/v4"
)

// dailyTable is the game of the day in the path, or else today's. Its form
// names the day, so a game begun before midnight stays that day's game.
func dailyTable(v *visit) (*table, error) {
	today := v.today()
	day, valid := today, true
	if date := v.c.Param("day"); date != "" {
		day, valid = daily.ParseDay(date)
	}
	if !valid || !day.InArchive(today) {
		return nil, echo.ErrNotFound
	}

	t := &table{url: view.DailyURL(day), frame: v.frame("daily", v.words.Date(day.Date()))}
	games, lost := load(v, dailyCookie, play.DecodeDailyGames)
	if t.lost = lost; lost != nil {
		v.jar.Set(dailyCookie, games.Encode()) // so that the first tap shows whether cookies work
	}
	d := games.Find(day)
	begin := func(id uint64) {
		d = play.NewDailyGame(id, day, today, v.calendar.Openings(v.ctx(), day, day)[0], v.loadRecord())
	}
	if d == nil {
		begin(v.gameID())
	}

	t.game = d.Game
	t.keep = func() { v.jar.Set(dailyCookie, games.With(d).Encode()) }
	t.count = func(result play.Result) {
		if v.loadRecord().AddDaily(d, result, today) {
			v.count(d.Game, result, &day)
		}
	}
	t.decorate = func(model *view.Game) { model.Daily = v.dailyPanel(d, games.Unfinished(day)) }
	t.actions = map[string]action{
		"again": func(v *visit, t *table) error {
			if t.game.State().IsOver() {
				begin(v.Random())
				t.game = d.Game
			}
			return nil
		},
	}
	if displaced := games.Displaced(day); displaced != nil {
		t.obstacle = v.question("daily-room", makeRoom, v.words.Date(displaced.Day.Date()))
	}
	return t, nil
}

func (v *visit) dailyPanel(d *play.DailyGame, unfinished play.DailyGames) *view.Daily {
	panel := view.NewDaily(v.words, d, v.today(), unfinished)
	if d.State().IsOver() {
		totals, err := v.Store.DailyTotals(v.ctx(), d.Day, d.Day)
		panel.Finish(v.words, d, v.loadRecord(), v.today(), v.origin())
		if v.stored(err) {
			panel.Everyone = view.NewResults(v.words, totals[d.Day])
		}
	}
	return panel
}

// count stores a result that the record has just taken.
func (v *visit) count(g *play.Game, result play.Result, day *daily.Day) {
	v.saveRecord()
	finished := store.Finished{ID: g.ID, Variant: g.Settings().Variant, Level: g.Level, Result: result, On: v.today(), Daily: day}
	v.Store.Count(v.ctx(), finished)
	v.Metrics.Game(finished)
}

// stored reports whether a read of the database worked, and logs it if not.
func (v *visit) stored(err error) bool {
	if err != nil {
		v.Log.ErrorContext(v.ctx(), "cannot read the database", "error", err)
	}
	return err == nil
}
