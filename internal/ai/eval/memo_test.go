package eval

import (
	"math/bits"
	"reflect"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

type counting struct{ calls int }

func (c *counting) Evaluate(p game.Position) Score {
	c.calls++
	return NewClassic().Evaluate(p)
}

func TestMemoGivesTheSameScoresAndAsksOnce(t *testing.T) {
	const positions = 5000 // enough for many to share an entry
	asked, r := &counting{}, gametest.Rand(1)
	memo := NewMemo(asked)
	for i := range positions {
		p := gametest.RandomPosition(r, game.Variants[i%len(game.Variants)], game.MaxPieces)
		if first, second, want := memo.Evaluate(p), memo.Evaluate(p), NewClassic().Evaluate(p); first != want || second != want {
			t.Fatalf("%v: %d and %d, want %d", p, first, second, want)
		}
	}
	if asked.calls > positions {
		t.Errorf("%d calls for %d positions", asked.calls, positions)
	}
}

func TestMemoKeepsItsFirstLayersRightThroughGamesOfEveryVariant(t *testing.T) {
	for _, nets := range []*Nets{SmallNets(), MasterNets()} {
		memo, r := NewMemo(nets), gametest.Rand(1)
		for _, v := range game.Variants {
			h := gametest.RandomGame(r, game.Start(v), 200)
			for i := range h.Len() {
				if got, want := memo.Evaluate(h.At(i)), nets.Evaluate(h.At(i)); got != want {
					t.Fatalf("%v %v: %d, want %d", v, h.At(i), got, want)
				}
			}
		}
	}
}

// Otherwise half of the assembly's loads and stores would span two.
func TestSumsAndHeadsStartOnCacheLines(t *testing.T) {
	const cacheLine = 64
	for _, part := range []reflect.Type{reflect.TypeFor[firstLayer](), reflect.TypeFor[Head]()} {
		if part.Size()%cacheLine != 0 && bits.UintSize == 64 {
			t.Errorf("%v has %d bytes", part, part.Size())
		}
	}
}
