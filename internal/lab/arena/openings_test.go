package arena

import (
	"testing"

	"dam/internal/game"
)

func TestOpeningsAfterSixPlies(t *testing.T) {
	all := Openings(game.Danish, 6)
	if n := len(all); n != 9610 {
		t.Errorf("%d positions, want 9610", n)
	}
	if n := len(Calm(all)); n != 3246 {
		t.Errorf("%d calm positions, want 3246", n)
	}
}
