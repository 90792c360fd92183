package player

import (
	"cmp"
	"slices"
)

// merge adds what an older copy of a record alone holds, and returns r.
//
// Two copies with the same origin differ only in their last few games, as when two tabs
// finish at once. If the origins differ, one was begun while the other could not be
// read. Then they have no game in common, and are added up.
func (r *Record) merge(older *Record) *Record {
	if r.origin == older.origin {
		parted := slices.IndexFunc(older.recent, func(f Finished) bool { return r.knows(f.ID) })
		if parted < 0 && len(r.recent) < recentGames {
			parted = len(older.recent)
		}
		for _, f := range slices.Backward(older.recent[:max(parted, 0)]) {
			if f.Result != NoResult {
				r.Add(f)
			}
		}
		return r
	}
	if older.Tallies.Games() > r.Tallies.Games() {
		r.origin = older.origin
	}
	for pairing, tally := range older.Tallies {
		r.Tallies.Add(pairing, Win, tally.Wins)
		r.Tallies.Add(pairing, Draw, tally.Draws)
		r.Tallies.Add(pairing, Loss, tally.Losses)
	}
	for v, step := range older.steps {
		r.steps.set(v, cmp.Or(r.steps[v], step))
	}
	for day, result := range older.days.played {
		if r.Day(day).Result == NoResult {
			r.days.set(day, result)
		}
	}
	r.recent = append(r.recent, older.recent...)[:min(len(r.recent)+len(older.recent), recentGames)]
	return r
}
