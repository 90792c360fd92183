package play

import (
	"bytes"
	"testing"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/game/gametest"
	"dam/internal/review"
)

func TestGameSurvivesItsBytesAfterAnyAction(t *testing.T) {
	r := gametest.Rand(1)
	for i := range 20 {
		g := New(r.Uint64(), r.Uint64(), Settings{Variant: game.Variants[i%2], Side: game.Sides[i/2%2]})
		for range 300 {
			paths := g.openPaths()
			switch n := r.IntN(20); {
			case n == 0 || g.State().IsOver():
				_ = g.Undo()
			case n == 1:
				_ = g.Redo()
			case g.State() == Thinking:
				g.Reply(paths[r.IntN(len(paths))].Move())
			case n == 2:
				g.ShowHint(ai.Result{Move: g.Choices()[0]})
			case g.Held() == nil:
				must(t, g.Tap(paths[r.IntN(len(paths))].Move().From()))
			default:
				must(t, g.Tap(g.Targets().First()))
			}
			g.Settle()
			data := g.Encode(MaxGameBytes)
			read, err := DecodeGame(data)
			if err != nil || read.Moment() != g.Moment() || read.Targets() != g.Targets() || !bytes.Equal(read.encode(), data) {
				t.Fatalf("%v does not read back: %v", g.History().Paths(), err)
			}
		}
	}
}

func TestShorteningKeepsTheGameAndItsDrawCounts(t *testing.T) {
	const limit = 200
	whole := gametest.LongGame(t, 700)
	g := NewFrom(1, 2, Settings{}, whole.Slice(0, 0))
	for ply, path := range whole.Paths() {
		g.advance(path)
		data := g.Encode(limit)
		var err error
		g, err = DecodeGame(data)
		must(t, err)
		got, want := g.History(), whole.Slice(0, ply+1)
		if len(data) > limit || g.Dropped()+got.Len() != want.Len() || got.Position() != want.Position() ||
			got.Quiet() != want.Quiet() || got.Occurrences() != want.Occurrences() || !g.CanUndo() {
			t.Fatalf("ply %d: %d bytes, %d quiet, want %d", ply, len(data), got.Quiet(), want.Quiet())
		}
	}
}

func FuzzDecodeGame(f *testing.F) {
	f.Add(NewFrom(1, 2, Settings{}, gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 30)).encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := DecodeGame(data)
		if err != nil {
			return
		}
		_, _, _ = g.Tap(g.Targets().First()%game.Squares), g.Undo(), g.Redo()
		if _, err := DecodeGame(g.Encode(MaxGameBytes)); err != nil {
			t.Errorf("cannot be stored again: %v", err)
		}
	})
}

func FuzzDecodeRecord(f *testing.F) {
	record := &Record{}
	record.Add(New(1, 2, Settings{}), Win)
	f.Add(record.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := DecodeRecord(data)
		if err != nil {
			return
		}
		if again, err := DecodeRecord(record.Encode()); err != nil || again.Tallies != record.Tallies {
			t.Errorf("cannot be stored again: %v", err)
		}
	})
}

func FuzzDecodePractice(f *testing.F) {
	f.Add(NewPractice(1, review.Game{History: gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 9)}, 5).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := DecodePractice(data)
		if err != nil {
			return
		}
		if again, err := DecodePractice(p.Encode()); err != nil || again.Attempt != p.Attempt {
			t.Errorf("cannot be stored again: %v", err)
		}
	})
}
