package main

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dam/internal/lab/load"
	"dam/internal/opponent"
	"dam/internal/store"
	"dam/internal/testkit/dbtest"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/pgtest"
	"dam/internal/testkit/sitetest"
	"dam/internal/testkit/wait"
)

func TestPupilsGetThroughTheirDayUnderTheDefaultLimits(t *testing.T) {
	t.Parallel()
	server := launch(t, endgametest.Folder(t), "--rate-limit", "1000")
	crowd := load.Crowd{URL: server.url, School: true, Friends: 2, Levels: opponent.IDs(), Pause: 10 * time.Millisecond, Duration: wait.Limit}
	report, err := crowd.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(report.String()), " ")
	for _, want := range []string{"whole review 4 answers", "Lessons done: 12", "two people finished: 2", "No errors"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%v", want, report)
		}
	}
}

// playArenas has two classes play until the faults have been made, with games finished before and after each.
// The driver fails if anyone has two games at once, or if a table differs from the results that its pupils saw.
func playArenas(t *testing.T, url string, db *sql.DB, faults ...func()) {
	t.Helper()
	end := runCrowd(t, load.Crowd{URL: url, Classes: 2, Pupils: 5, Minutes: 10, Levels: opponent.IDs()})
	finished := func() (n int) {
		must(t, db.QueryRowContext(t.Context(), `SELECT count(*) FROM pairings WHERE outcome <> 0`).Scan(&n))
		return n
	}
	for _, fault := range append(faults, func() {}) {
		before := finished()
		wait.Until(t, "more games finish", func() bool { return finished() > before })
		fault()
	}
	if report := end().String(); !strings.Contains(report, "Each table equals its games") {
		t.Error(report)
	}
}

func TestArenasGoOnThroughAKill(t *testing.T) {
	t.Parallel()
	data := endgametest.Folder(t)
	server := launch(t, data)
	db := dbtest.Connect(t, filepath.Join(data, store.FileName))
	playArenas(t, server.url, db, func() {
		server.kill()
		launch(t, data, "--addr", server.addr())
	})
}

func TestArenasGoOnWhenOneOfTwoInstancesIsKilled(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	killed, other := launch(t, endgametest.Folder(t), "--database", url), launch(t, endgametest.Folder(t), "--database", url)
	front := sitetest.FreeAddr(t)
	sitetest.NginxAlsoAt(t, front, killed.addr(), other.addr())
	db, err := sql.Open("pgx", url)
	must(t, err)
	defer db.Close()
	playArenas(t, "http://"+front, db, killed.kill)
}
