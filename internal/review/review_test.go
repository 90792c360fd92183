package review

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"reflect"
	"sync"
	"testing"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
	"dam/internal/testkit/wait"
)

func subject(h *game.History) Subject { return Subject{Sheet: match.Sheet{History: h}} }

// finished runs a reviewer until it is done with a game.
func finished(tb testing.TB, r *Reviewer, g Subject) (report Report) {
	tb.Helper()
	ctx, stop := context.WithCancel(tb.Context())
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	defer wait.For(tb, "the reviewer to stop", running.Wait)
	defer stop()
	wait.Until(tb, "the review is done", func() bool {
		var err error
		if report, err = r.Report(ctx, g); err != nil {
			tb.Fatal(err)
		}
		return report.Done()
	})
	return report
}

func newReviewer(tables *endgame.Library) *Reviewer {
	return NewReviewer(Config{1, 9, eval.NewLearned(), tables, coach.NodesPerMove, func(context.Context) {}, time.Now})
}

func TestVerdictsDoNotDependOnWhatWasReviewedBefore(t *testing.T) {
	h := gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 5)
	used := newReviewer(endgametest.Small())
	if _, err := used.Report(t.Context(), Subject{Sheet: match.Sheet{History: h.Slice(0, 3)}, Side: game.Dark}); err != nil {
		t.Fatal(err)
	}
	got, want := finished(t, used, subject(h)), finished(t, newReviewer(endgametest.Small()), subject(h))
	if len(got.Verdicts) != 3 || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v\nafter another game, but alone\n%+v", got, want)
	}
}

func TestCombinationIsCreditedOnlyIfItWasSeenThrough(t *testing.T) {
	for line, want := range map[string]int{"c3-d4 e5xc3 b2xd4xb6": 1, "c3-d4 e5xc3": 0} {
		h := gametest.History(t, game.Danish, "W:W22,23,25,29,32:B4,12,14,15", line)
		if got := coach.Moments(finished(t, newReviewer(endgametest.Small()), subject(h)).Verdicts); len(got) != want {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestLinkReadsBackAndACutOneIsRefused(t *testing.T) {
	r := gametest.Rand(1)
	for i := range 64 {
		h := gametest.RandomGame(r, game.Start(game.Variants[r.IntN(2)]), r.IntN(99))
		seats := match.Seats{{Kind: match.SeatKind(i % 5), Name: "Åse"}, {Kind: match.Computer, Name: "from-a-later-release"}}
		g := Subject{match.Sheet{Seats: seats, History: h, Given: r.IntN(h.Len() + 1), Outcome: match.Outcome(i >> 4)}, game.Side(i & 1), opponent.Hard, nil}
		link := g.Link()
		got, err := ParseLink(link)
		if err != nil || got.History.Line() != h.Line() {
			t.Fatalf("%s: error %v", link, err)
		}
		got.History = h
		if got != g {
			t.Errorf("%+v reads back as %+v", g, got)
		}
		if _, err := ParseLink(link[:r.IntN(len(link))]); err == nil {
			t.Errorf("part of %s was accepted", link)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add(gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 30).Encode([]byte{1, 0, 0}))
	f.Add([]byte{2, 0, 0, 1, 0, 2, 1, 'x', 0, 1, 9, 0, 0})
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
			player, h := ai.NewSearcher(eval.NewClassic(), nil), game.NewHistory(game.Start(v))
			for seed := uint64(0); h.Len() < 80; {
				result, _ := player.Choose(b.Context(), ai.Request{History: h, Style: opponent.Medium.Opponent().Style, Seed: seed}, ai.Limits{})
				h.PlayMove(result.Move)
				if h.Ending() != game.NotEnded {
					h, seed = h.Slice(0, 0), seed+1
				}
			}
			tables := endgametest.Whole()
			for b.Loop() {
				finished(b, newReviewer(tables), subject(h))
			}
		})
	}
}

func FuzzDecodePractice(f *testing.F) {
	slot := Practice{Subject: subject(gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 9)), Ply: 5}
	slot.begin(1)
	f.Add(slot.kept.encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := decodePractice(data)
		if err != nil {
			return
		}
		if again, err := decodePractice(p.encode()); err != nil || again.attempt != p.attempt {
			t.Errorf("cannot be stored again: %v", err)
		}
	})
}
