package eval

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

// randomNet has weights of up to the given size. Large ones make every kind of clipping happen.
func randomNet(r *rand.Rand, s Shape, most int) *Net {
	weight := func() int16 { return int16(r.IntN(2*most+1) - most) }
	fill := func(weights []int16) {
		for i := range weights {
			weights[i] = weight()
		}
	}
	n := NewNet(s)
	fill(n.FirstBias)
	fill(n.First)
	for i := range n.Heads {
		h := &n.Heads[i]
		for unit := range SecondUnits {
			h.SecondBias[unit] = int32(weight()) * NetOne
			for pair := range n.Second[i] {
				fill(n.Second[i][pair][unit][:])
			}
		}
		for unit := range ThirdUnits {
			h.ThirdBias[unit] = int32(weight()) * NetOne
			for pair := range h.Third {
				fill(h.Third[pair][unit][:])
			}
		}
		fill(h.Output[:])
		h.OutputBias = int32(weight()) * NetOne
	}
	return n
}

func TestAssemblyAndPlainGoAgree(t *testing.T) {
	r := gametest.Rand(1)
	nets := slices.Concat(SmallNets().small[:], []*Net{MasterNets().Net(game.Danish), MasterNets().Net(game.English)})
	for _, s := range []Shape{Small, Large} {
		nets = append(nets, randomNet(r, s, MaxWeight), randomNet(r, s, MaxWeight/10))
	}
	for i, n := range nets {
		var bias sums
		copy(bias[:], n.FirstBias)
		first, last := bias, Input{}
		for range 2000 {
			in := last
			if r.IntN(10) != 0 {
				in.Read(gametest.RandomPosition(r, game.English, game.MaxPieces), n.Shape.Planes)
				in.turned = last.turned
			}
			if r.IntN(10) == 0 {
				in.planes[menPlane], in.planes[kingsPlane] = 0, in.planes[menPlane]|in.planes[kingsPlane]
			}
			var all, c change
			all.find(&Input{}, &in, n.Shape.Planes)
			c.find(&last, &in, n.Shape.Planes)
			anew := bias
			n.updatePlain(&anew, nil, all.come())
			if n.update(&first, c.gone(), c.come()); first != anew {
				t.Fatalf("net %d, from input %x to %x: the first layer is not as if summed anew", i, last, in)
			}
			head := in.Head(n.Shape.Heads)
			if got, want := n.Heads[head].forward(&first, n.Second[head]), n.Heads[head].forwardPlain(&first, n.Second[head]); got != want {
				t.Fatalf("net %d, input %x: %d, but %d in plain Go", i, in, got, want)
			}
			last = in
		}
	}
}

// furthest returns a bound on how far one first unit's sum can get in the direction of a sign.
// A square has either one piece, which may be threatened, or any of the steps that lead to it.
func furthest(n *Net, unit, sign int) int {
	sum := sign * int(n.FirstBias[unit])
	for square := range game.Squares {
		piece, steps := 0, 0
		for _, bit := range []int{square, game.Squares + square} {
			gain := func(plane int) int {
				if plane >= n.Shape.Planes {
					return 0
				}
				return max(sign*int(n.Row(plane*PlaneInputs + bit)[unit]), 0)
			}
			piece = max(piece, max(gain(menPlane), gain(kingsPlane))+gain(threatenedPlane))
			steps += gain(fallingStepsPlane) + gain(risingStepsPlane) + gain(tradesPlane)
		}
		sum += max(piece, steps)
	}
	return sum
}

func TestNoFirstSumCanOverflow(t *testing.T) {
	for _, v := range game.Variants {
		for _, n := range []*Net{SmallNets().Net(v), MasterNets().Net(v)} {
			for unit := range n.Shape.FirstUnits {
				if up, down := furthest(n, unit, 1), furthest(n, unit, -1); max(up, down) > math.MaxInt16 {
					t.Errorf("%v, %v: unit %d may reach from %d to %d", v, n.Shape, unit, -down, up)
				}
			}
		}
	}
}

func TestNetsJudgeBothColoursAlike(t *testing.T) {
	r := gametest.Rand(1)
	for _, v := range game.Variants {
		for range 200 {
			p := gametest.RandomPosition(r, v, game.MaxPieces)
			if got, want := MasterNets().Evaluate(p.Turned()), MasterNets().Evaluate(p); got != want {
				t.Fatalf("%v %v: %d, and %d when turned", v, p, want, got)
			}
		}
	}
}

func TestInputIsSeenFromTheSideToMove(t *testing.T) {
	want := []int{28, 32 + 4, 64 + 9, 96 + 31} // a man each, then a king each
	for _, fen := range []string{"W:W29,K10:B5,K32", "B:W28,K1:B4,K23"} {
		var in Input
		in.Read(gametest.Position(t, game.Danish, fen), Small.Planes)
		if got := slices.Sorted(in.All); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", fen, got, want)
		}
	}
}

func TestNetReadsBack(t *testing.T) {
	n, again := randomNet(gametest.Rand(1), Large, MaxWeight), NewNet(Large)
	data, err := n.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	if err := again.UnmarshalBinary(data); err != nil || !reflect.DeepEqual(again, n) {
		t.Errorf("it came back changed; error %v", err)
	}
	if again.UnmarshalBinary(data[1:]) == nil || again.UnmarshalBinary(append(data, 0)) == nil {
		t.Error("a file of the wrong size was read")
	}
}

// The search's margins, the draw offers and Hub all count in hundredths of a man.
func TestNetsKeepTheScale(t *testing.T) {
	for _, v := range game.Variants {
		for _, nets := range []*Nets{SmallNets(), MasterNets()} {
			start, mean := game.Start(v), 0.0
			for s := range start.Other().All {
				p := game.NewPosition(v, start.Turn(), start.Pieces(game.Light)&^s.Bit(), start.Pieces(game.Dark)&^s.Bit(), 0)
				mean += float64(nets.Evaluate(p)) / game.MaxPieces
			}
			if even := nets.Evaluate(start); max(even, -even) > Man/5 || mean < 70 || mean > 140 {
				t.Errorf("%v: the start scores %d, and a man more %.0f", v, even, mean)
			}
		}
	}
}

func TestOnlyMesterHasLargeNetsAndOnlyInTheUsualVariants(t *testing.T) {
	for _, v := range game.Variants {
		if SmallNets().Net(v).Shape != Small || v.IsUsual() != (MasterNets().Net(v).Shape == Large) {
			t.Errorf("%v has the shapes %v and %v", v, SmallNets().Net(v).Shape, MasterNets().Net(v).Shape)
		}
	}
}

func TestMesterLeavesLopsidedPositionsToTheSmallNet(t *testing.T) {
	for fen, nets := range map[string]*Nets{"W:W21,22,23,29,30:B1,2,3,5,6": MasterNets(), "W:W21,22,29:B1,2,3,5,6,7": SmallNets()} {
		p := gametest.Position(t, game.English, fen)
		if got, want := MasterNets().Evaluate(p), nets.Net(game.English).Evaluate(p); got != want {
			t.Errorf("%s: %d, want %d", fen, got, want)
		}
	}
}

func TestNetsLeaveSmallEndingsToClassic(t *testing.T) {
	p := gametest.Position(t, game.English, "W:WK14,K18,30:BK1")
	if got, want := SmallNets().Evaluate(p), NewClassic().Evaluate(p); got != want {
		t.Errorf("%d, want %d", got, want)
	}
}

func BenchmarkEvaluate(b *testing.B) {
	h := gametest.RandomGame(gametest.Rand(1), game.Start(game.English), 40)
	for name, e := range map[string]Evaluator{"classic": NewClassic(), "small": SmallNets(), "large": MasterNets()} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				e.Evaluate(h.At(i % h.Len()))
			}
		})
	}
}
