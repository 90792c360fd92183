package daily

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"dam/internal/ai"
	"dam/internal/game"
)

func TestTheDayChangesAtMidnightInCopenhagen(t *testing.T) {
	for midnight, want := range map[string]string{
		"2026-03-28T23:00:00Z": "2026-03-29", // a day of 23 hours
		"2026-03-29T22:00:00Z": "2026-03-30",
		"2026-10-24T22:00:00Z": "2026-10-25", // a day of 25 hours
		"2026-10-25T23:00:00Z": "2026-10-26",
		"2028-02-28T23:00:00Z": "2028-02-29",
	} {
		at, err := time.Parse(time.RFC3339, midnight)
		if err != nil {
			t.Fatal(err)
		}
		if day, before := Today(at), Today(at.Add(-time.Second)); day.String() != want || before != day-1 {
			t.Errorf("%s is %v, and the second before is %v; want %s", midnight, day, before, want)
		}
	}
}

func TestMonth(t *testing.T) {
	day, _ := ParseDay("2028-02-10")
	if first, last := day.Month(); first.String() != "2028-02-01" || last.String() != "2028-02-29" {
		t.Errorf("from %v to %v", first, last)
	}
}

// fixedStore has every day's opening already, or else is broken.
type fixedStore string

func (s fixedStore) KeepOpenings(context.Context, Day, []string) ([]string, error) {
	if s == "" {
		return nil, errors.New("disk full")
	}
	return []string{string(s)}, nil
}

func calendar(stored string) Calendar {
	return Calendar{fixedStore(stored), slog.New(slog.DiscardHandler)}
}

func TestEveryListedPositionIsFairAndNew(t *testing.T) {
	const threeYears = 1096
	seen := map[game.Position]bool{}
	for day, h := range calendar("").Openings(t.Context(), First, Day(len(openings)-1)) {
		p := h.Position()
		if h.Len() != OpeningPlies || p.Turn() != game.Light || ai.Material(p) != 0 || p.Capturers() != 0 || seen[p] {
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
		if got := calendar(stored).Openings(t.Context(), First, First)[0].Line(); got != want {
			t.Errorf("with %q stored: %s, want %s", stored, got, want)
		}
	}
}
