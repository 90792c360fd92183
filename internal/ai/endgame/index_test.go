package endgame

import (
	"math"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestRanksNumberTheSets(t *testing.T) {
	for _, r := range []*ranking{kingSets, lightManSets, darkManSets} {
		for size := range MaxPieces + 1 {
			sets := r.sets(size)
			if len(sets) != r.count(size) {
				t.Fatalf("%d sets of %d, want %d", len(sets), size, r.count(size))
			}
			for want, set := range sets {
				if set.Count() != size || set&^r.squares != 0 || r.rank(set) != want {
					t.Fatalf("set %d of size %d is %b, with rank %d", want, size, set, r.rank(set))
				}
			}
		}
	}
}

func TestIndexHoldsSixPieces(t *testing.T) {
	r := gametest.Rand(1)
	for _, m := range materials(6) {
		l, seen := layoutOf(m), make(map[int]game.Position)
		if l.size() <= 0 || l.size() > math.MaxInt32 {
			t.Fatalf("%v has %d indexes", m, l.size())
		}
		for range 500 {
			p := scatter(r, game.English, m)
			if forceOf(p, game.Light) != m.light {
				continue
			}
			i := l.index(p, game.Light)
			if other, taken := seen[i]; i < 0 || i >= l.size() || taken && other != p {
				t.Fatalf("%v has index %d of %d, as has %v", p, i, l.size(), other)
			}
			seen[i] = p
		}
	}
}
