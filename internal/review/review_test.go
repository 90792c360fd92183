package review

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"flag"
	"hash/crc32"
	"reflect"
	"testing"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/endgame/endgametest"
	"dam/internal/game"
	"dam/internal/game/gametest"
)

func TestReasons(t *testing.T) {
	const shot = "W:W22,23,25,29,32:B4,12,14,15" // c3-d4 gives one and takes two
	for _, test := range []struct {
		variant      game.Variant
		fen, move    string
		grade        Grade
		fault, merit Reason
	}{
		{game.Danish, shot, "c3-d4", Combination, Reason{}, Reason{Sacrifice, 2, 1}},
		{game.Danish, "W:W21,22,24,31:B1,2,3,15", "c3-d4", Blunder, Reason{LosesPieces, 0, 1}, Reason{}},
		{game.English, "W:W18,23,29,30,31:B1,4,8,10,11", "e3-f4", Blunder, Reason{AllowsSacrifice, 1, 2}, Reason{}},
		{game.Danish, "W:WK29,31,32:B1,2,3,10", "a1-e5", Blunder, Reason{LosesKing, 0, 1}, Reason{}},
		{game.English, "B:W22:B10", "d6-e5", Blunder, Reason{Motif: MissesWin}, Reason{WinsPieces, 1, 0}},
		{game.English, "B:WK26:BK20", "h4-g5", Blunder, Reason{Motif: LosesGame}, Reason{}},
		{game.English, "W:W22,32:B4,8,11,18", "c3xe5", Ungraded, Reason{}, Reason{}}, // forced, however bad
	} {
		start := gametest.Position(t, test.variant, test.fen)
		m := gametest.Path(t, start, test.move).Move()
		v, err := Judge(t.Context(), ai.NewSearcher(endgametest.Small()).Analyse, game.NewHistory(start), m, 50_000)
		if err != nil || v.Grade != test.grade || v.Fault != test.fault || test.merit != (Reason{}) && v.Merit != test.merit {
			t.Errorf("%s in %s: %q, fault %+v, merit %+v; error %v", test.move, test.fen, v.Grade, v.Fault, v.Merit, err)
		}
	}
}

var deep = flag.Bool("deep", false, "measure the review on many more moves, which takes minutes")

// share counts how many of some moves the review blames.
type share struct{ flagged, of int }

// TestAccuracy has Ekspert play itself. In level positions it plants a move that
// loses a piece for nothing, as another searcher sees it.
func TestAccuracy(t *testing.T) {
	// The quick run is too small, and searches too little, to hold Ekspert's moves to 2%.
	tables, games, nodes, ownPercent := endgametest.Small, 1, uint64(NodesPerMove/10), 8
	if *deep {
		tables, games, nodes, ownPercent = endgametest.Whole, 12, NodesPerMove, 2
	}
	for _, v := range game.Variants {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			own, planted := measureAccuracy(t, tables(), v, games, nodes)
			t.Logf("flagged %d of %d planted blunders, and %d of %d of Ekspert's own choices", planted.flagged, planted.of, own.flagged, own.of)
			if planted.of == 0 || planted.flagged*100 < planted.of*95 || own.flagged*100 > own.of*ownPercent {
				t.Fail()
			}
		})
	}
}

func measureAccuracy(t *testing.T, tables *endgame.Library, v game.Variant, games int, nodes uint64) (own, planted share) {
	t.Helper()
	player, judge, r := ai.NewSearcher(tables), ai.NewSearcher(tables), gametest.Rand(1)
	count := func(s *share, h *game.History, m game.Move) {
		verdict, err := Judge(t.Context(), judge.Analyse, h, m, nodes)
		if s.of++; err == nil && verdict.Grade.IsFault() {
			s.flagged++
		}
	}
	for range games {
		for h := gametest.RandomGame(r, game.Start(v), 2); h.Ending() == game.NotEnded && h.Len() < 70; {
			p, moves := h.Position(), h.Position().AppendMoves(nil)
			best, _ := player.Analyse(t.Context(), h, nil, ai.Limits{Nodes: 2 * nodes})
			if len(moves) > 1 {
				count(&own, h, best.Move)
			}
			level := ai.Material(p) == 0 && max(best.Score, -best.Score) < ai.Man/3
			if m := moves[r.IntN(len(moves))]; level && losesAPiece(t, player, tables.Table(v), h, m) {
				count(&planted, h, m)
			}
			h.PlayMove(best.Move)
		}
	}
	return own, planted
}

// losesAPiece goes by the material, not by the score: a piece is taken at once,
// and the mover is still a man down at the end of the line that best play gives.
// A piece given to reach an ending that the table calls drawn is not given for nothing.
func losesAPiece(t *testing.T, s *ai.Searcher, table *endgame.Table, h *game.History, m game.Move) bool {
	t.Helper()
	start := h.Position()
	if start.Play(m).Capturers() == 0 || len(start.AppendMoves(nil)) == 1 {
		return false
	}
	result, _ := s.Analyse(t.Context(), h, []game.Move{m}, ai.Limits{Depth: 12})
	p := start
	for _, m := range result.Line {
		p = p.Play(m)
	}
	if table.Covers(p) && table.Probe(p, 0) == endgame.Draw {
		return false
	}
	if p.Turn() != start.Turn() {
		p = p.Pass()
	}
	return ai.Material(p) <= -ai.Man
}

func admit() error { return nil }

// finished runs a reviewer until it is done with a game.
func finished(tb testing.TB, r *Reviewer, g Game) Report {
	tb.Helper()
	ctx, stop := context.WithCancel(tb.Context())
	stopped := make(chan struct{})
	go func() { r.Run(ctx); close(stopped) }()
	defer func() { stop(); <-stopped }()
	for {
		if report, err := r.Report(g, admit); err != nil {
			tb.Fatal(err)
		} else if report.Done() {
			return report
		}
		time.Sleep(time.Millisecond)
	}
}

func newReviewer(tables *endgame.Library) *Reviewer {
	return NewReviewer(tables, func(context.Context) {})
}

func TestVerdictsDoNotDependOnWhatWasReviewedBefore(t *testing.T) {
	h := gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 5)
	used := newReviewer(endgametest.Small())
	if _, err := used.Report(Game{History: h.Slice(0, 3), Side: game.Dark}, admit); err != nil {
		t.Fatal(err)
	}
	got, want := finished(t, used, Game{History: h}), finished(t, newReviewer(endgametest.Small()), Game{History: h})
	if len(got.Verdicts) != 3 || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v\nafter another game, but alone\n%+v", got, want)
	}
}

func TestCombinationIsCreditedOnlyIfItWasSeenThrough(t *testing.T) {
	for line, want := range map[string]int{"c3-d4 e5xc3 b2xd4xb6": 1, "c3-d4 e5xc3": 0} {
		h := gametest.History(t, game.Danish, "W:W22,23,25,29,32:B4,12,14,15", line)
		if got := Moments(finished(t, newReviewer(endgametest.Small()), Game{History: h}).Verdicts); len(got) != want {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestQueueIsBounded(t *testing.T) {
	r, h := newReviewer(endgametest.Small()), gametest.LongGame(t, maxQueued+1)
	for plies := range maxQueued + 1 {
		if _, err := r.Report(Game{History: h.Slice(0, plies)}, admit); errors.Is(err, ai.ErrBusy) != (plies == maxQueued) {
			t.Errorf("review %d: error %v", plies+1, err)
		}
	}
}

func TestLinkReadsBackAndACutOneIsRefused(t *testing.T) {
	r := gametest.Rand(1)
	for i := range 64 {
		h := gametest.RandomGame(r, game.Start(game.Variants[r.IntN(2)]), r.IntN(99))
		g := Game{h, game.Side(i & 1), ai.Level(i >> 1 & 3), i&8 != 0, Outcome(i >> 4), r.IntN(h.Len() + 1)}
		link := g.Link()
		got, err := ParseLink(link)
		if err != nil || got.History.Line() != h.Line() {
			t.Fatalf("%s: error %v", link, err)
		}
		if got.History = h; got != g {
			t.Errorf("%+v reads back as %+v", g, got)
		}
		if _, err := ParseLink(link[:r.IntN(len(link))]); err == nil {
			t.Errorf("part of %s was accepted", link)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add(gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 30).Encode([]byte{linkFormat, 0, 0}))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = ParseLink(string(data))
		// With its checksum put right, a link gets as far as a made-up one can.
		data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
		if g, err := ParseLink(base64.RawURLEncoding.EncodeToString(data)); err == nil {
			if again, err := ParseLink(g.Link()); err != nil || again.History.Position() != g.History.Position() {
				t.Errorf("does not read back: %v", err)
			}
		}
	})
}

// BenchmarkReview reviews an even game of 80 plies, where no search ends early.
func BenchmarkReview(b *testing.B) {
	for _, v := range game.Variants {
		b.Run(v.String(), func(b *testing.B) {
			player, h := ai.NewSearcher(nil), game.NewHistory(game.Start(v))
			for seed := uint64(0); h.Len() < 80; {
				result, _ := player.Choose(b.Context(), ai.Request{History: h, Level: ai.Medium, Seed: seed}, ai.Limits{})
				if h.PlayMove(result.Move); h.Ending() != game.NotEnded {
					h, seed = h.Slice(0, 0), seed+1
				}
			}
			tables := endgametest.Whole()
			for b.Loop() {
				finished(b, newReviewer(tables), Game{History: h})
			}
		})
	}
}
