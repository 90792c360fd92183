package hub

import "time"

const (
	// A clock that has run out still limits the search, so no time is ever 0.
	leastTime, mostTime = time.Millisecond, 365 * 24 * time.Hour
	usualMovesLeft      = 25
)

// limits end a search. A field that is 0 sets none.
type limits struct {
	depth, nodes int
	time         time.Duration
	infinite     bool
}

// add takes what a level line names, and keeps the rest.
func (l *limits) add(m message) {
	if m.has("depth") {
		l.depth = int(max(m.number("depth"), 1))
	}
	if m.has("nodes") {
		l.nodes = int(max(m.number("nodes"), 1))
	}
	switch {
	case m.has("time"):
		l.time = duration(shareOfClock(m.number("time"), m.number("inc"), m.number("moves")))
	case m.has("move-time"):
		l.time = duration(m.number("move-time"))
	}
	l.infinite = l.infinite || m.has("infinite")
}

// thinkTime returns how long a search may take, or 0 for any time.
func (l *limits) thinkTime(usual time.Duration) time.Duration {
	if *l == (limits{}) {
		return usual
	}
	return l.time
}

// shareOfClock returns the seconds for one move. The increment comes before the move, so it can be spent.
func shareOfClock(left, increment, moves float64) float64 {
	if moves <= 0 {
		moves = usualMovesLeft
	}
	return min(left/moves+increment, 0.8*(left+increment))
}

func duration(seconds float64) time.Duration {
	return max(time.Duration(min(seconds, mostTime.Seconds())*float64(time.Second)), leastTime)
}
