package calendar

import (
	"testing"
	"time"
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
