package endgame

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestTables(t *testing.T) {
	for _, v := range game.Variants {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			table, err := Build(t.Context(), v, MaxPieces, func() {})
			if err != nil {
				t.Fatal(err)
			}
			for _, row := range gametest.Table(t, "testdata/endgames.tsv") {
				if row[0] == v.String() {
					if got := table.Probe(gametest.Position(t, v, row[1]), 0); got.String() != row[2] {
						t.Errorf("%s: %v, but the referee says %s", row[1], got, row[2])
					}
				}
			}
			r := gametest.Rand(1)
			for range 50_000 {
				if p := gametest.RandomPosition(r, v, 3); table.Covers(p) && table.at(p) != lookAhead(table, p) {
					t.Fatalf("%v has outcome %d, but its moves give %d", p, table.at(p), lookAhead(table, p))
				}
			}
		})
	}
}

// lookAhead derives a position's outcome, with its distance, from those of its moves.
func lookAhead(table *Table, p game.Position) Outcome {
	win, loss, canDraw := 0, 0, false
	for _, m := range p.AppendMoves(nil) {
		after, distance := table.Probe(p.Play(m), 0), 1
		if p.IsQuiet(m) {
			after = table.Probe(p.Play(m), 1)
			distance += after.Distance()
		}
		switch {
		case after.IsLoss() && (win == 0 || distance < win):
			win = distance
		case after.IsWin():
			loss = max(loss, distance)
		case after == Draw:
			canDraw = true
		}
	}
	switch {
	case win > 0:
		return winIn(win)
	case canDraw:
		return Draw
	default:
		return lossIn(loss)
	}
}

func TestCacheIsUsedAndADamagedOneRebuilt(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not yet made")
	load := func() (l *Library, built bool, logged string) {
		var log strings.Builder
		l = NewLibrary(3, dir, slog.New(slog.NewTextHandler(&log, nil)))
		if err := l.Load(t.Context(), game.English, func() { built = true }); err != nil {
			t.Fatal(err)
		}
		return l, built, log.String()
	}
	first, _, _ := load()
	if _, built, _ := load(); built || first.Table(game.Danish) != nil {
		t.Error("the cache was not used")
	}
	path := first.path(game.English)
	good, _ := os.ReadFile(path)
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	for _, damaged := range [][]byte{nil, good[:len(good)-1], flipped} {
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		_, built, logged := load()
		if mended, _ := os.ReadFile(path); !built || !strings.Contains(logged, "checksum") || !bytes.Equal(mended, good) {
			t.Errorf("with %d bytes: built %v, logged %q", len(damaged), built, logged)
		}
	}
}

func TestCancelStopsABuild(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Build(ctx, game.Danish, MaxPieces, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, v := range game.Variants {
		b.Run(v.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Build(b.Context(), v, MaxPieces, func() {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
