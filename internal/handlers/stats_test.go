package handlers_test

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"dam/internal/store"
	"dam/internal/testkit/dbtest"
)

const (
	ownLosses   = `[data-stat="danish/easy/losses"]`
	totalLosses = `[data-total="danish/easy/losses"]`
)

// sql runs statements on the site's database from outside, on a connection that stays open.
func (s *site) sql(statements string, args ...any) *sql.DB {
	s.tb.Helper()
	if *onPostgres {
		s.tb.Skip("it goes to the SQLite file")
	}
	db := dbtest.Connect(s.tb, filepath.Join(s.data, store.FileName))
	if _, err := db.ExecContext(s.tb.Context(), statements, args...); err != nil {
		s.tb.Fatal(err)
	}
	return db
}

func TestStats(t *testing.T) {
	s := newSite(t)
	p := s.player()
	p.Get("/stats").Expect("#own", "ingen færdige partier").Expect(ownLosses, "0")
	giveUp(p.Get("/"))
	giveUp(s.player().Get("/"))
	page := p.Get("/stats").Expect(ownLosses, "1").Expect(totalLosses, "2").Expect("#games-a-day tr:last-child", "15. juni 2")
	equal(t, "days in the archive", page.Find(".archive a").Length(), 15)
	equal(t, "a link to next month", page.Has(`[rel="next"]`), false)
	page.Follow(`[rel="prev"]`).Follow(`.archive a[href$="31"]`).Expect("#daily", "31. maj 2026")
}

func TestGameCountsOnce(t *testing.T) {
	for _, path := range []string{"/", "/daily"} {
		s := newSite(t)
		p := s.scripted()
		p.Post("/new", "level=medium")
		asked := move(p.Get(path)).Do("resign")
		game, daily := p.Cookie("dam_game"), p.Cookie("dam_daily")
		resend := func() {
			p.SetCookie("dam_game", game)
			p.SetCookie("dam_daily", daily)
			equal(t, "state", asked.Do("confirm").Board("state"), "lost")
		}

		asked.Do("confirm")
		asked.Do("confirm").Do("undo", "resign", "confirm")
		resend()
		equal(t, "own", p.Get("/stats").Read(`[data-stat="danish/medium/losses"]`), "1")
		p = s.scripted() // the answer was lost, and the record with it
		asked = asked.As(p)
		resend()
		equal(t, "total", p.Get("/stats").Read(`[data-total="danish/medium/losses"]`), "1")
	}
}

func TestGamesThatDoNotCount(t *testing.T) {
	p := newSite(t).player()
	p.Get("/").Do("resign", "confirm")
	p.Get("/daily").Do("resign", "confirm")
	move(p.Post("/new", ""))
	giveUp(p.Post("/new", "confirm=1&fen="+startFEN))
	equal(t, "counted", strings.Trim(p.Get("/stats").Read("[data-stat], [data-total]"), "0"), "")
}

func TestPlayGoesOnWhileTheDatabaseIsLocked(t *testing.T) {
	s := newSite(t)
	lock := s.sql("BEGIN IMMEDIATE")
	p := s.player()
	giveUp(p.Get("/daily")).Expect("#summary", "Du tabte")
	giveUp(p.Get("/"))
	p.Get("/stats").Expect(ownLosses, "1").Expect(totalLosses, "0").Expect("#everyone", "2 resultater mangler")
	equal(t, "logged", strings.Contains(s.log.String(), "database is locked"), true)

	lock.Close()
	equal(t, "retry", s.config.Store.Retry(t.Context()), nil)
	equal(t, "notice", p.Get("/stats").Expect(totalLosses, "1").Has(".notice"), false)
}

func TestStatsSaysWhatIsMissingWithoutTheDatabase(t *testing.T) {
	s := newSite(t)
	s.sql("DROP TABLE totals; DROP TABLE daily_totals; DROP TABLE daily_positions")
	p := s.player()
	giveUp(p.Get("/daily")).Expect("#daily", "kan ikke hentes")
	p.Get("/stats").Expect("#everyone", "kan ikke hentes").Expect(".archive", "Du tabte")
}

func TestResettingTheRecordAsksFirst(t *testing.T) {
	p := newSite(t).player()
	giveUp(p.Get("/"))
	asked := p.Get("/stats").Do("reset")
	p.Get("/stats").Expect(ownLosses, "1")
	asked.Do("confirm").Expect(ownLosses, "0").Expect(totalLosses, "1")
}

// BenchmarkStats shows that the page's cost does not grow with the number of games.
