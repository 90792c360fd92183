package analysis

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/testkit/gametest"
	"dam/internal/wire"
)

// scribble makes random changes all over a tree.
func scribble(r *rand.Rand, start game.Position, changes int) *match.Tree {
	t := match.NewTree(game.NewHistory(start))
	t.Tags = []match.Tag{{Name: "Site", Value: `Århus "C"`}}
	for range changes {
		b := Open(t, r.IntN(t.Root.Size()), nil)
		switch r.IntN(8) {
		case 0:
			b.At.Promote()
		case 1:
			_ = b.Delete() // the root stays
		case 2:
			_ = b.Comment(strings.Repeat("æ (1. c3-d4) [Event \"x\"] %", r.IntN(4)))
		default:
			for i := r.IntN(6); i > 0 && !b.IsOver(); i-- {
				paths := b.At.Position.Paths()
				_ = b.Play(paths[r.IntN(len(paths))].String())
			}
		}
	}
	return t
}

func TestAnyAnalysisSurvivesItsLinkAndItsFile(t *testing.T) {
	r := gametest.Rand(1)
	for i := range 200 {
		start := game.Start(game.Variants[i%2])
		if i%3 == 0 {
			start = gametest.RandomPosition(r, start.Variant(), 8)
		}
		tree := scribble(r, start, r.IntN(120))
		want := pdn.Write(tree)
		link, err := Link(tree)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := ParseLink(link); err != nil || pdn.Write(got) != want {
			t.Fatalf("the link of\n%s\nreads back otherwise; error %v", want, err)
		}
		if _, err := ParseLink(link[:r.IntN(len(link))]); !errors.Is(err, wire.ErrBadLink) {
			t.Errorf("part of %s: error %v", link, err)
		}
		games, err := pdn.Read(t.Context(), []byte(want))
		if err != nil || len(games) != 1 || pdn.Write(games[0].Sheet(games[0].History).Notes) != want {
			t.Fatalf("%s\nreads back otherwise; error %v", want, err)
		}
	}
}

func TestPromotingMakesTheMainLine(t *testing.T) {
	r := gametest.Rand(2)
	tree := scribble(r, game.Start(game.Danish), 100)
	for size, i := tree.Root.Size(), 0; i < 20; i++ {
		n := tree.Node(r.IntN(size))
		if n.Promote(); !n.IsOnMainLine() || tree.Root.Size() != size || tree.Node(n.History().Len()) != n {
			t.Fatal(pdn.Write(tree))
		}
	}
}

func FuzzParseLink(f *testing.F) {
	for _, changes := range []int{9, 300} {
		data, _ := wire.EncodeTree(scribble(gametest.Rand(1), game.Start(game.Danish), changes))
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		// With its checksum put right, a link gets as far as a made-up one can.
		tree, err := ParseLink(append(wire.Writer{linkFormat}, data...).Link())
		if err != nil {
			return
		}
		if games, err := pdn.Read(t.Context(), []byte(pdn.Write(tree))); err == nil && len(games) != 1 {
			t.Errorf("its file has %d games:\n%s", len(games), pdn.Write(tree))
		}
	})
}
