package opponent

import (
	"testing"
	"time"

	"dam/internal/ai"
)

func TestTheFourLevelsNeverChange(t *testing.T) {
	for _, want := range []Opponent{
		{"easy", ai.Style{Depth: 2, Noise: 40, RandomPer: 3, Nodes: 1_000_000}, 700 * time.Millisecond, "medium", false},
		{"medium", ai.Style{Depth: 4, Noise: 15, Nodes: 1_000_000}, 700 * time.Millisecond, "hard", false},
		{"hard", ai.Style{Depth: 6}, 700 * time.Millisecond, "expert", false},
		{"expert", ai.Style{Selective: true}, 1500 * time.Millisecond, "master", false},
	} {
		if got := want.ID.Opponent(); got != want {
			t.Errorf("%+v, want %+v", got, want)
		}
	}
}

func TestTheDefaultStandsInForAnUnknownOpponent(t *testing.T) {
	for _, name := range []string{"", "from-a-later-release"} {
		if id, known := Parse(name); known || id.Opponent().ID != Default {
			t.Errorf("%q is known: %v, and plays as %v", name, known, id.Opponent().ID)
		}
	}
}
