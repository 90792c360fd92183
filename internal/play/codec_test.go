package play

import (
	"bytes"
	"errors"
	"testing"

	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/testkit/gametest"
	"dam/internal/wire"
)

func TestGameSurvivesItsBytesAfterAnyAction(t *testing.T) {
	r := gametest.Rand(1)
	for i := range 20 {
		g := New(r.Uint64(), r.Uint64(), Settings{Opponent: opponent.IDs()[i%4], Variant: game.Variants[i%2], Side: game.Sides[i/2%2]})
		for range 300 {
			paths := g.Marks.Selection.OpenPaths(g.Match.Position())
			switch n := r.IntN(20); {
			case n == 0 || g.State().IsOver():
				_ = g.Undo()
			case n == 1:
				_ = g.Redo()
			case g.State() == Thinking:
				must(t, g.Match.Play(g.Side.Other(), paths[r.IntN(len(paths))]))
			case n == 2:
				g.Marks.Hint = Hint{paths[0], coach.Reason{Motif: coach.Crowns, Won: 1, Kings: coach.KingMade | coach.KingConceded, Proved: true}}
			case g.Marks.Selection == game.Selection{}:
				must(t, g.Tap(paths[r.IntN(len(paths))].Move().From()))
			default:
				must(t, g.Tap(g.Marks.Selection.Targets(g.Match.Position()).First()))
			}
			g.settle()
			data := g.Encode(MaxFreeBytes)
			read, err := Decode(data)
			if err != nil || read.Stamp() != g.Stamp() || read.Version() != g.Version() || read.Marks != g.Marks || !bytes.Equal(read.Encode(MaxFreeBytes), data) {
				t.Fatalf("%v does not read back: %v", g.Match.History().Paths(), err)
			}
		}
	}
}

func TestShorteningKeepsTheGameAndItsDrawCounts(t *testing.T) {
	const limit = 200
	whole := gametest.LongGame(t, 700)
	g := NewFrom(1, 2, FirstSettings, whole.Slice(0, 0))
	for ply, path := range whole.Paths() {
		must(t, g.Match.Play(g.Match.Position().Turn(), path))
		held := g.Match.History().Len()
		data := g.Encode(limit)
		if g.Match.History().Len() != held {
			t.Fatal("encoding shortened the game itself")
		}
		var err error
		g, err = Decode(data)
		must(t, err)
		got, want := g.Match.History(), whole.Slice(0, ply+1)
		if len(data) > limit || g.Match.Dropped()+got.Len() != want.Len() || got.Position() != want.Position() ||
			got.Quiet() != want.Quiet() || got.Occurrences() != want.Occurrences() || !g.CanUndo() {
			t.Fatalf("ply %d: %d bytes, %d quiet, want %d", ply, len(data), got.Quiet(), want.Quiet())
		}
	}
}

func TestGameFromALaterReleaseIsNotTakenForDamaged(t *testing.T) {
	unknown, twoPeople := New(1, 2, Settings{Opponent: "from-a-later-release"}), New(1, 2, FirstSettings)
	twoPeople.Match = match.New(match.Seats{{Kind: match.Person}, {Kind: match.Person}}, twoPeople.Match.History())
	for _, data := range [][]byte{{gameFormat + 1}, unknown.Encode(MaxFreeBytes), twoPeople.Encode(MaxFreeBytes)} {
		if _, err := Decode(data); !errors.Is(err, wire.ErrLater) {
			t.Errorf("%v: error %v", data, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(NewFrom(1, 2, FirstSettings, gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 30)).Encode(MaxFreeBytes))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := Decode(data)
		if err != nil {
			return
		}
		_, _, _ = g.Tap(g.Marks.Selection.Targets(g.Match.Position()).First()%game.Squares), g.Undo(), g.Redo()
		if _, err := Decode(g.Encode(MaxFreeBytes)); err != nil {
			t.Errorf("cannot be stored again: %v", err)
		}
	})
}
