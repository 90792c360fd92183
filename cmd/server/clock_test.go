package main

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dam/internal/lab/load"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/store"
	"dam/internal/testkit/dbtest"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/pgtest"
	"dam/internal/testkit/sitetest"
	"dam/internal/testkit/wait"
)

// shortestClock is what [startClocks] gives each side.
const shortestClock = 5 * time.Second

// startClocks has two make their first moves, and returns the game's address. The host is then to move.
func startClocks(host, guest *sitetest.Player) string {
	path := host.Post("/friend", "side=light&clock=5").URL.Path
	guest.Get(path).Do("join")
	host.Get(path).Tap("c3 d4")
	guest.Get(path).Tap("h6 g5")
	return path
}

// expectPlayToGoOn has the host move in time, and the guest's flag fall with no request to cause it.
func expectPlayToGoOn(t *testing.T, host *sitetest.Player, path string) {
	t.Helper()
	page := host.Await(path, "#board")
	events := host.Listen(path + "/events?seen=" + page.Field("version"))
	if state := page.Tap("a3 b4").Board("state"); state != "waiting" {
		t.Fatalf("after the move, the state is %s", state)
	}
	wait.Until(t, "the flag falls", func() bool { return events.Next() != "" && host.Get(path).Board("state") == "won" })
}

func TestARestartLosesNobodyAGameOnTime(t *testing.T) {
	t.Parallel()
	data := endgametest.Folder(t)
	server := launch(t, data)
	host := server.player()
	path := startClocks(host, server.player())
	server.kill()
	time.Sleep(shortestClock + time.Second)
	expectPlayToGoOn(t, on(launch(t, data), host), path)
}

func TestAFailureOfPostgresAndAnInstanceLosesNobodyAGameOnTime(t *testing.T) {
	t.Parallel()
	db := pgtest.Start(t)
	url := db.URL(t)
	first, second := launch(t, endgametest.Folder(t), "--database", url), launch(t, endgametest.Folder(t), "--database", url)
	host := first.player()
	path := startClocks(host, second.player())
	must(t, db.Crash())
	first.kill()
	time.Sleep(shortestClock + time.Second)
	must(t, db.Resume())
	expectPlayToGoOn(t, on(second, host), path)
	if strings.Contains(second.log.String(), "cannot end a game") {
		t.Error(&second.log)
	}
}

// The driver fails unless both are told of the flag, and see the same result.
func TestTheLoadDriverLetsAFlagFall(t *testing.T) {
	t.Parallel()
	data := endgametest.Folder(t)
	server := launch(t, data)
	db := dbtest.Connect(t, filepath.Join(data, store.FileName))
	clock := match.TimeControl{Start: shortestClock, Increment: time.Minute}
	end := runCrowd(t, load.Crowd{URL: server.url, Friends: 2, Clock: clock, Pause: 100 * time.Millisecond, Levels: opponent.IDs()})
	wait.Until(t, "a flag falls", func() bool {
		return db.QueryRowContext(t.Context(), `SELECT number FROM finished_games WHERE reason = 'time'`).Scan(new(int)) == nil
	})
	if report := end().String(); !strings.Contains(report, "zero to flag") {
		t.Error(report)
	}
}
