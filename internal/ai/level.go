// Package ai is the computer player: its evaluation, its searches, the four
// levels, and the pool that shares the CPU between games.
package ai

import "time"

// Level is how well the computer plays. Its value is stored in cookies.
type Level uint8

// The levels, weakest first.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
)

// Levels lists the levels, weakest first.
var Levels = [...]Level{Easy, Medium, Hard, Expert}

const (
	// HintTime is how long the search for a hint may take.
	HintTime = 300 * time.Millisecond
	// HurriedTime is Ekspert's time for a client that has had more than its share.
	HurriedTime = 50 * time.Millisecond
)

// hardDepth is how far Svær looks, and so the least that Ekspert does.
const hardDepth = 6

// style is all that sets one level apart from another.
type style struct {
	name      string
	depth     int           // plies to which every move is tried; 0 for the selective search
	noise     Score         // the most that is added to or taken from a move's score
	randomPer int           // one move in this many is random; 0 for none
	thinkTime time.Duration // 0 for no limit
}

var styles = [...]style{
	Easy:   {name: "easy", depth: 2, noise: 40, randomPer: 3},
	Medium: {name: "medium", depth: 4, noise: 15},
	Hard:   {name: "hard", depth: hardDepth, thinkTime: 700 * time.Millisecond},
	Expert: {name: "expert", thinkTime: 1500 * time.Millisecond},
}

// ParseLevel reads "easy", "medium", "hard" or "expert".
func ParseLevel(name string) (Level, bool) {
	for _, l := range Levels {
		if l.String() == name {
			return l, true
		}
	}
	return 0, false
}

func (l Level) String() string { return styles[l].name }

// ThinkTime returns the longest that the level thinks, or 0 if only its depth limits it.
func (l Level) ThinkTime() time.Duration { return styles[l].thinkTime }

// Next returns the level above, or false at the top.
func (l Level) Next() (Level, bool) { return min(l+1, Expert), l < Expert }
