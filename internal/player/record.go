package player

import (
	"cmp"
	"hash/crc32"
	"maps"
	"slices"

	"dam/internal/calendar"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
)

// Result is how a game ended for the player. Its value is stored in cookies.
type Result uint8

// The results.
const (
	NoResult Result = iota
	Win
	Draw
	Loss
)

func (r Result) String() string { return [...]string{"none", "win", "draw", "loss"}[r] }

// ResultOf returns what an outcome is to a side.
func ResultOf(o match.Outcome, side game.Side) Result {
	switch o {
	case match.Unfinished:
		return NoResult
	case match.Drawn:
		return Draw
	case match.WonBy(side):
		return Win
	default:
		return Loss
	}
}

// ParseResult reads "win", "draw" or "loss". Anything else is [NoResult].
func ParseResult(name string) Result {
	for r := Win; r <= Loss; r++ {
		if r.String() == name {
			return r
		}
	}
	return NoResult
}

// Tally counts results.
type Tally struct{ Wins, Draws, Losses int }

// Add counts n games with one result.
func (t *Tally) Add(r Result, n int) {
	switch r {
	case Win:
		t.Wins += n
	case Draw:
		t.Draws += n
	case Loss:
		t.Losses += n
	case NoResult:
	}
}

// Games returns the number of games counted.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Pairing is what results are told apart by.
type Pairing struct {
	Variant  game.Variant
	Opponent opponent.ID
}

// Tallies has the results of each pairing that has any, also under rules and against opponents that this release lacks.
type Tallies map[Pairing]Tally

// Add counts n games with one result.
func (t *Tallies) Add(p Pairing, r Result, n int) {
	if *t == nil {
		*t = Tallies{}
	}
	tally := (*t)[p]
	tally.Add(r, n)
	(*t)[p] = tally
}

// Games returns the number of games counted.
func (t Tallies) Games() (games int) {
	for _, tally := range t {
		games += tally.Games()
	}
	return games
}

// Effort is the player's moves in a game, and the help that they took.
type Effort struct {
	Moves, Hints, Undos int
	// Guarded says that Pas på was on for any of the moves.
	Guarded bool
}

// IsUnaided reports whether the player did without any help.
func (e Effort) IsUnaided() bool { return e.Hints+e.Undos == 0 && !e.Guarded }

// Finished is a game to count.
type Finished struct {
	ID uint64
	Pairing
	Effort
	Step   opponent.Step // Makker's, if it was the opponent
	Result Result
	On     calendar.Day // when it was finished
	// Daily is the day whose position it was, if it was a daily game, and OnTime is as in [DayResult].
	Daily  *calendar.Day
	OnTime bool
}

// recentGames is how many counted games a record remembers. That catches a
// game cookie that is sent again from before its game ended, and lets two copies be merged.
const recentGames = 8

// Record is a player's results. The zero value is an empty record.
type Record struct {
	Tallies Tallies
	days    days
	steps   steps
	recent  []Finished // newest first
	// origin is the same in all copies that stem from one record. It is 0 until there is something in it.
	origin uint64
}

// Add counts a game and reports whether it did. A game counts once, and a day only by its first result.
func (r *Record) Add(f Finished) bool {
	if r.knows(f.ID) || f.Daily != nil && r.Day(*f.Daily).Result != NoResult {
		return false
	}
	r.recent = slices.Insert(r.recent[:min(len(r.recent), recentGames-1)], 0, f)
	r.origin = cmp.Or(r.origin, f.ID)
	if f.Opponent == opponent.Buddy {
		r.steps.set(f.Variant, StepAfter(cmp.Or(f.Step, r.Step(f.Variant)), f.Result))
	}
	r.Tallies.Add(f.Pairing, f.Result, 1)
	if f.Daily != nil {
		r.days.set(*f.Daily, DayResult{Result: f.Result, OnTime: f.OnTime})
	}
	return true
}

func (r *Record) knows(id uint64) bool {
	return slices.ContainsFunc(r.recent, func(f Finished) bool { return f.ID == id })
}

// LossesInARow returns how many of the last few games were lost, counted from the latest.
func (r *Record) LossesInARow() (n int) {
	for n < len(r.recent) && r.recent[n].Result == Loss {
		n++
	}
	return n
}

// EffortOn returns what a day's game took, if it is one of the last few games.
func (r *Record) EffortOn(day calendar.Day) (Effort, bool) {
	for _, f := range r.recent {
		if f.Daily != nil && *f.Daily == day {
			return f.Effort, true
		}
	}
	return Effort{}, false
}

// replace takes over the results of another record. It goes on knowing which
// games and days have been counted, so that none counts twice for all players.
func (r *Record) replace(with *Record) {
	old := r.days
	r.Tallies, r.days, r.steps = with.Tallies, slices.Clone(with.days), maps.Clone(with.steps)
	r.origin = cmp.Or(r.origin, uint64(crc32.ChecksumIEEE(with.Encode())))
	for _, each := range old {
		if r.Day(each.day).Result == NoResult {
			r.days.set(each.day, DayResult{Erased: true})
		}
	}
	for i, f := range r.recent {
		r.recent[i] = Finished{ID: f.ID}
	}
}
