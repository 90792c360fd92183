package store

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"dam/internal/testkit/gametest"
	"dam/internal/testkit/wait"
)

func TestErasingLeavesNoCopyOfRowsThatHaveMoved(t *testing.T) {
	const games = 2000
	dir := t.TempDir()
	s, _ := open(t, dir)
	exec(t, s.file().writes, `CREATE TABLE growing (id INTEGER PRIMARY KEY, data TEXT)`)
	must(t, s.write(t.Context(), func(ctx context.Context, tx transaction) (err error) {
		r, sizes := gametest.Rand(1), [games]int{}
		for i := 0; i < 10*games && err == nil; i++ {
			id := max(0, i/10-r.IntN(100))
			sizes[id] += r.IntN(30)
			_, err = tx.exec(ctx, `INSERT INTO growing VALUES ($1, $2) ON CONFLICT DO UPDATE SET data = $2`,
				id, fmt.Sprint(strings.Repeat("x", sizes[id]), "Morfar", strings.Repeat("x", 200)))
		}
		return err
	}))
	exec(t, s.file().writes, `UPDATE growing SET data = replace(data, 'Morfar', 'nobody'); PRAGMA wal_checkpoint(TRUNCATE)`)
	copies := func() int {
		file, err := os.ReadFile(s.path)
		must(t, err)
		log, err := os.ReadFile(s.path + logSuffix)
		must(t, err)
		return bytes.Count(file, []byte("Morfar")) + bytes.Count(log, []byte("Morfar"))
	}
	if copies() == 0 {
		t.Fatal("secure_delete has left no copy; is the sweep still needed?")
	}
	contents := func() string {
		all, err := rows[string](t.Context(), s, `SELECT id || data FROM growing`)
		must(t, err)
		return strings.Join(all, " ")
	}
	before := contents()

	s.erase()
	wait.Until(t, "no copy is left", func() bool { s.tidy(t.Context()); return copies() == 0 })
	must(t, Check(t.Context(), dir))
	if contents() != before {
		t.Error("the rows have changed")
	}
}
