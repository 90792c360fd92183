package daily

import (
	"context"
	"errors"
	"log/slog"
	"testing"

	"dam/internal/ai/eval"
	"dam/internal/calendar"
	"dam/internal/game"
)

// fixedStore has every day's opening already, or else is broken.
type fixedStore string

func (s fixedStore) KeepOpenings(context.Context, calendar.Day, []string) ([]string, error) {
	if s == "" {
		return nil, errors.New("disk full")
	}
	return []string{string(s)}, nil
}

func openingsWith(stored string) Openings {
	return Openings{fixedStore(stored), slog.New(slog.DiscardHandler)}
}

func TestEveryListedPositionIsFairAndNew(t *testing.T) {
	const threeYears = 1096
	seen := map[game.Position]bool{}
	for day, h := range openingsWith("").Between(t.Context(), calendar.First, calendar.Day(len(openings)-1)) {
		p := h.Position()
		if h.Len() != OpeningPlies || p.Turn() != game.Light || eval.Material(p) != 0 || p.Capturers() != 0 || seen[p] {
			t.Errorf("day %d: %s", day, h.Line())
		}
		seen[p] = true
	}
	if len(seen) < threeYears {
		t.Errorf("only %d positions", len(seen))
	}
}

func TestStoredOpeningGoesBeforeTheListUnlessItIsDamaged(t *testing.T) {
	for stored, want := range map[string]string{openings[9]: openings[9], "c3-c4": openings[0], "": openings[0]} {
		if got := openingsWith(stored).Between(t.Context(), calendar.First, calendar.First)[0].Line(); got != want {
			t.Errorf("with %q stored: %s, want %s", stored, got, want)
		}
	}
}
