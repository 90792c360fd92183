package player

import (
	"slices"

	"dam/internal/calendar"
	"dam/internal/wire"
)

const (
	// maxDays is the span of daily results that a record keeps: 11 years, in 1,500 bytes.
	maxDays = 4000
	// maxStoredDays is the span that version 1 kept.
	maxStoredDays = 4800
	bitsPerDay    = 3
)

// DayResult is the first result of one day's position.
type DayResult struct {
	Result Result
	// OnTime says that the game was begun on its day, and finished then or the day after.
	OnTime bool
	// Erased says that the day had a result, which went with an earlier record.
	Erased bool
}

// days holds a result for each day from first on.
type days struct {
	first   calendar.Day
	results []DayResult
}

// Day returns the player's result for a day.
func (r *Record) Day(day calendar.Day) DayResult {
	if i := int(day - r.days.first); i >= 0 && i < len(r.days.results) {
		return r.days.results[i]
	}
	return DayResult{}
}

// DaysPlayed returns the number of days that have a result.
func (r *Record) DaysPlayed() (n int) {
	for range r.days.played {
		n++
	}
	return n
}

// Streak returns the days running on which that day's game was finished. Today
// does not break it until today is over.
func (r *Record) Streak(today calendar.Day) (n int) {
	if !r.Day(today).OnTime {
		today--
	}
	for r.Day(today - calendar.Day(n)).OnTime {
		n++
	}
	return n
}

// played yields the days that have a result.
func (d *days) played(yield func(calendar.Day, DayResult) bool) {
	for i, day := range d.results {
		if day.Result != NoResult && !yield(d.first+calendar.Day(i), day) {
			return
		}
	}
}

// set widens the span to hold the day, and then drops the oldest days beyond maxDays.
func (d *days) set(day calendar.Day, result DayResult) {
	if len(d.results) == 0 {
		d.first = day
	}
	before, after := int(d.first-day), int(day-d.first)+1-len(d.results)
	d.results = slices.Concat(make([]DayResult, max(before, 0)), d.results, make([]DayResult, max(after, 0)))
	d.first = min(d.first, day)
	d.results[day-d.first] = result

	excess := max(len(d.results)-maxDays, 0)
	d.first, d.results = d.first+calendar.Day(excess), d.results[excess:]
}

func (d *days) encode(w *wire.Writer) {
	w.Count(int(d.first))
	w.Count(len(d.results))
	packed := make([]byte, (len(d.results)*bitsPerDay+7)/8)
	for i, day := range d.results {
		for j, set := range [bitsPerDay]bool{day.Result&1 != 0, day.Result&2 != 0, day.OnTime || day.Erased} {
			if bit := i*bitsPerDay + j; set {
				packed[bit/8] |= 1 << (bit % 8)
			}
		}
	}
	*w = append(*w, packed...)
}

func (d *days) decode(r *wire.Reader) {
	d.first = calendar.Day(r.Count(int(calendar.Last)))
	d.results = make([]DayResult, r.Count(maxStoredDays))
	packed := r.Take((len(d.results)*bitsPerDay + 7) / 8)
	bit := func(n int) byte { return packed[n/8] >> (n % 8) & 1 }
	for i := range d.results {
		at := i * bitsPerDay
		result, flagged := Result(bit(at)|bit(at+1)<<1), bit(at+2) != 0
		d.results[i] = DayResult{result, flagged && result != NoResult, flagged && result == NoResult}
	}
}
