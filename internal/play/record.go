package play

import (
	"slices"

	"dam/internal/ai"
	"dam/internal/game"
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

// Tallies has a tally for each variant and level.
type Tallies [len(game.Variants)][len(ai.Levels)]Tally

// Games returns the number of games counted.
func (t *Tallies) Games() (games int) {
	for _, levels := range t {
		for _, tally := range levels {
			games += tally.Games()
		}
	}
	return games
}

// recentGames is how many counted games a record knows by ID. That catches a
// game cookie that is sent again from before its game ended.
const recentGames = 8

// Record is a player's results. The zero value is an empty record.
type Record struct {
	Tallies Tallies
	days    days
	recent  []uint64 // newest first
}

// Add counts the result of a game, unless it has been counted, and reports whether it did.
func (r *Record) Add(g *Game, result Result) bool {
	if slices.Contains(r.recent, g.ID) {
		return false
	}
	r.recent = slices.Insert(r.recent[:min(len(r.recent), recentGames-1)], 0, g.ID)
	r.Tallies[g.Settings().Variant][g.Level].Add(result, 1)
	return true
}

// Replace takes over the results of another record.
func (r *Record) Replace(other *Record) { r.Tallies, r.days = other.Tallies, other.days }
