package book

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/ai/opening"
	"dam/internal/game"
	"dam/internal/testkit/gametest"
	"dam/internal/wire"
)

func newSearcher() *ai.Searcher { return ai.NewSearcher(eval.NewMemo(eval.SmallNets()), nil) }

func grow(tb testing.TB, b *Graph, positions int) *Graph {
	tb.Helper()
	for s := newSearcher(); b.Len() < positions; {
		if err := b.Grow(tb.Context(), s); err != nil {
			tb.Fatal(err)
		}
	}
	return b
}

func decode(t *testing.T, data []byte) *Graph {
	t.Helper()
	b, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func line(t *testing.T, v game.Variant, moves string) *game.History {
	t.Helper()
	h, err := game.ParseLine(game.Start(v), moves)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestStoppingChangesNothing(t *testing.T) {
	whole := grow(t, NewGraph(game.Danish, 2000), 8).Encode()
	begun := grow(t, NewGraph(game.Danish, 2000), 3).Encode()
	if continued := grow(t, decode(t, begun), 8).Encode(); !bytes.Equal(continued, whole) || !bytes.HasPrefix(whole, begun) {
		t.Errorf("in one run %x, in two %x", whole, continued)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := decode(t, begun).Grow(ctx, newSearcher()); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gives %v", err)
	}
}

func TestTheCheapestLineIsOpenedNext(t *testing.T) {
	for name, test := range map[string]struct {
		other eval.Score // the start's second move; its first scores 0, and has been followed for one more ply
		plies int
	}{"a move that is nearly as good": {-2, 1}, "one that drops out": {-20, 2}} {
		b := NewGraph(game.English, 1)
		clear(b.fixedCosts)
		b.all[0].choices = fullWidth + 1
		first := b.open(b.all[0])
		for _, leaf := range first {
			leaf.searched = decisive
		}
		first[1].searched = -test.other
		b.open(first[0])
		b.backUp()
		if plies := b.nextToOpen().choices - b.all[0].choices; plies != test.plies {
			t.Errorf("%s: the next leaf is %d plies in, want %d", name, plies, test.plies)
		}
	}
}

func TestNamedAndDrawnOpeningsAreFollowedWhateverTheyGiveUp(t *testing.T) {
	b, dice := NewGraph(game.English, 1), gametest.Rand(1)
	open := func() {
		for _, leaf := range b.open(b.nextToOpen()) {
			leaf.searched = eval.Score(dice.IntN(60) - 30)
		}
		b.backUp()
	}
	lacks := func(h *game.History) bool { return !b.Book().Has(h.Position()) }
	for b.nextToOpen().choices <= fullWidth {
		open()
	}
	named := opening.Named(game.English)
	for range 2 * len(named) { // none has more than two plies beyond the full width
		open()
	}
	if i := slices.IndexFunc(named, lacks); i >= 0 {
		t.Errorf("other lines come before %s", named[i].Line())
	}
	for _, h := range opening.All(game.English) {
		e := b.byPosition[h.Position()]
		if lacks(h) || !e.hasFixedCost || e.fixedCost > moveCost {
			t.Errorf("the book does not go on from %s", h.Line())
		}
	}
}

func TestShippedBooksAreSmallAndHaveEveryFirstThreePlies(t *testing.T) {
	for _, v := range game.UsualVariants {
		b := Of(v)
		g, exists := ShippedGraph(v)
		if data, _ := files.ReadFile(v.String() + ".book"); !exists || g.Variant() != v || len(data) > MaxSize || !bytes.Equal(g.Encode(), data) {
			t.Fatalf("the %v book of %d bytes does not read back", v, len(data))
		}
		var walk func(*game.History)
		walk = func(h *game.History) {
			paths := h.Position().Paths()
			if moves := b.Moves(h.Position()); len(moves) != len(h.Position().AppendMoves(nil)) {
				t.Fatalf("%v: %d moves after %s", v, len(moves), h.Line())
			}
			for i := 0; i < len(paths) && h.Len() < fullWidth; i++ {
				walk(h.After(paths[i]))
			}
		}
		walk(game.NewHistory(game.Start(v)))
	}
}

func TestAMoveScoresWhatItsBestAnswerLeaves(t *testing.T) {
	for _, v := range game.UsualVariants {
		b := Of(v)
		for p := range b.moves {
			for _, m := range b.Moves(p) {
				if answers := b.Moves(p.Play(m.Move)); m.GoesOn != (answers != nil) || m.GoesOn && answers[0].Score != -m.Score {
					t.Fatalf("%v: %+v has the answers %+v", p, m, answers)
				}
			}
		}
	}
}

func TestTheSeedChoosesAmongNearlyBestMoves(t *testing.T) {
	for _, v := range game.UsualVariants {
		b, lines := Of(v), map[string]bool{}
		for seed := range uint64(100) {
			h := game.NewHistory(game.Start(v))
			for m, ok := b.Choose(h.Position(), seed); ok; m, ok = b.Choose(h.Position(), seed) {
				again, _ := b.Choose(h.Position(), seed)
				if best := b.Moves(h.Position())[0].Score; m != again || !m.GoesOn || m.Score < best-Margin || m.Score < min(best, floor) {
					t.Fatalf("%v, after %s: %+v, then %+v; the best scores %d", v, h.Line(), m, again, best)
				}
				h.PlayMove(m.Move)
			}
			if lines[h.Line()] = true; h.Len() < fullWidth {
				t.Errorf("%v: the book ends after %q", v, h.Line())
			}
		}
		if len(lines) < 20 {
			t.Errorf("%v: 100 seeds give %d openings", v, len(lines))
		}
	}
}

func TestReachIsTheLastPositionInTheBook(t *testing.T) {
	b := Of(game.Danish)
	for seed := range uint64(50) {
		h := gametest.RandomGame(gametest.Rand(seed), game.Start(game.Danish), 40)
		reach, ok := b.Reach(h)
		for ply := reach; ply <= h.Len(); ply++ {
			if !ok || reach < fullWidth || b.Has(h.At(ply)) != (ply == reach) {
				t.Fatalf("%s reaches %d, %t", h.Line(), reach, ok)
			}
		}
		if later, ok := b.Reach(h.Slice(fullWidth, h.Len())); !ok || later != reach-fullWidth {
			t.Fatalf("%s reaches %d, and from its third ply %d", h.Line(), reach, later)
		}
	}
	if _, ok := b.Reach(gametest.History(t, game.Danish, "W:Wc3:Bh8", "c3-d4")); ok {
		t.Error("a game that began outside the book has a reach")
	}
}

func TestAVariantWithoutABookHasNoMoves(t *testing.T) {
	b, h := Of(game.Russian), line(t, game.Russian, "c3-d4")
	_, chose := b.Choose(h.Position(), 1)
	if _, reaches := b.Reach(h); chose || reaches || b.Moves(h.At(0)) != nil || Of(game.Danish).Has(h.At(0)) {
		t.Error("Russian has a book")
	}
}

func TestTheCheckFindsAMoveThatGivesAManAway(t *testing.T) {
	h := line(t, game.English, "b6-c5 c3-b4")
	for moves, loses := range map[string]bool{"f6-e5": false, "c5-d4": true} {
		c := Choice{Move{Move: line(t, game.English, h.Line()+" "+moves).Moves()[2]}, h}
		if found, err := c.Check(t.Context(), ai.NewSearcher(eval.NewClassic(), nil), 20_000); err != nil || found.Loses() != loses {
			t.Errorf("%s: %+v, error %v", moves, found, err)
		}
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	good := grow(t, NewGraph(game.English, 1), 2).Encode()
	for name, test := range map[string]struct {
		data []byte
		want error
	}{
		"empty":            {nil, wire.ErrDamaged},
		"cut off":          {good[:len(good)-1], wire.ErrDamaged},
		"opened twice":     {append(slices.Clone(good), 0), wire.ErrDamaged},
		"no such position": {append(slices.Clone(good), 99), wire.ErrDamaged},
		"no such rules":    {bytes.Replace(good, []byte("english"), []byte("frisian"), 1), wire.ErrDamaged},
		"a later version":  {append([]byte{fileFormat + 1}, good[1:]...), wire.ErrLater},
	} {
		if _, err := Decode(test.data); !errors.Is(err, test.want) {
			t.Errorf("%s: error %v, want %v", name, err, test.want)
		}
	}
}

func TestAFileThatIsTooLargeIsRefusedUnread(t *testing.T) {
	whole, _ := files.ReadFile("english.book")
	large := slices.Concat(whole, make([]byte, MaxSize))
	allocations := testing.AllocsPerRun(1, func() {
		if _, err := Decode(large); !errors.Is(err, wire.ErrDamaged) {
			t.Errorf("error %v", err)
		}
	})
	if forNoMoves := testing.AllocsPerRun(1, func() { NewGraph(game.Danish, 1) }); allocations > forNoMoves+10 {
		t.Errorf("it takes %v allocations, and an empty book %v", allocations, forNoMoves)
	}
}

func FuzzDecode(f *testing.F) {
	for _, v := range []game.Variant{game.Danish, game.English, game.HouseRules(true, true, false)} {
		f.Add(grow(f, NewGraph(v, 1), 3).Encode())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		b, err := Decode(data)
		if err != nil {
			return
		}
		first, again := b.Book(), decode(t, b.Encode()).Book()
		b.nextToOpen()
		for _, c := range b.Survey().Choices {
			if p := c.After.Position(); !slices.Contains(p.AppendMoves(nil), c.Move.Move) || !slices.Equal(again.Moves(p), first.Moves(p)) {
				t.Fatalf("after %s: %+v", c.After.Line(), c.Move)
			}
		}
	})
}

func BenchmarkFirstUse(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		g, _ := ShippedGraph(game.English)
		g.Book()
	}
}
