// Package mistake makes private puzzles of the blunders in a player's own games, and brings them back until they are solved.
package mistake

import (
	"context"
	"fmt"
	"slices"

	"dam/internal/calendar"
	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/wire"
)

// Kept is how many a player can have. Those from the oldest games are deleted first.
const Kept = 100

// ID names a mistake among a player's own. It comes from the position.
type ID string

// Mistake is a position in which the player blundered, and in which every move is either clearly good or clearly bad.
type Mistake struct {
	// Best is the best move from the position, and what follows from it.
	Best  *game.History
	Merit coach.Reason
	// Played is the blunder, Fault what it cost, and Good all the moves that are accepted in its place.
	Played game.Move
	Fault  coach.Reason
	Good   []game.Move

	Schedule
}

// Schedule says when a mistake is to be tried. The zero value is due at once.
type Schedule struct {
	Due    calendar.Day
	Misses int
	Solved bool
}

const longestGap = 5 // doublings of a day

// IsDue reports whether a try today counts. A day beyond the longest gap was set by a wrong clock, and is not waited for.
func (s Schedule) IsDue(today calendar.Day) bool {
	return !s.Solved && (s.Due <= today || s.Due > today+1<<longestGap)
}

// After returns the schedule after a try. Only the first try on a day when the mistake is due
// counts. Without a slip it solves the mistake for good, and otherwise the gap to the next try doubles.
func (s Schedule) After(t drill.Try, today calendar.Day) Schedule {
	switch {
	case !s.IsDue(today):
	case t.Slips > 0:
		s.Due, s.Misses = today+1<<min(s.Misses, longestGap), s.Misses+1
	case t.Phase == drill.Solved:
		s.Solved = true
	}
	return s
}

// Due returns those of some mistakes that are to be tried today.
func Due(all []Mistake, today calendar.Day) []Mistake {
	return slices.DeleteFunc(slices.Clone(all), func(m Mistake) bool { return !m.IsDue(today) })
}

// ID returns the mistake's name.
func (m Mistake) ID() ID { return ID(fmt.Sprintf("%016x", m.Start().Hash())) }

// Start returns the position before the blunder.
func (m Mistake) Start() game.Position { return m.Best.At(0) }

// Task is a mistake as a [drill.Task].
type Task struct {
	Mistake
	// Engine refutes the wrong moves.
	Engine compute.Engine
}

// Judge implements [drill.Task].
func (t Task) Judge(ctx context.Context, h *game.History, m game.Move) (drill.Verdict, error) {
	switch best, err := t.Solution(ctx, h); {
	case err != nil:
		return drill.Verdict{}, err
	case m == best[0]:
		return drill.Verdict{Phase: drill.Solved, Then: best[1:], Reason: t.Merit}, nil
	case slices.Contains(t.Good, m):
		return drill.Verdict{Phase: drill.Solved}, nil
	default:
		return drill.Refute(ctx, t.Engine, coach.Memory{}, h, m) // the position is this player's alone
	}
}

// Solution implements [drill.Task]. It is one move, so a link with earlier moves is forged.
func (t Task) Solution(_ context.Context, h *game.History) ([]game.Move, error) {
	if h.Len() > 0 {
		return nil, wire.ErrBadLink
	}
	return t.Best.Moves(), nil
}

const format = 1

// Encode returns the stored form of all but the schedule.
func (m Mistake) Encode() []byte {
	w := wire.Writer{format}
	w.Bytes(m.Best.Encode(nil))
	coach.WriteReason(&w, m.Merit)
	coach.WriteReason(&w, m.Fault)
	for _, move := range append([]game.Move{m.Played}, m.Good...) {
		w.Squares(m.Start().PathOf(move).Squares())
	}
	return w
}

// Decode reads what [Mistake.Encode] wrote. Its error is [wire.ErrDamaged] or [wire.ErrLater].
func Decode(data []byte) (m Mistake, _ error) {
	r, _ := wire.NewReader(data, format)
	m.Best, m.Merit, m.Fault = r.History(r.Bytes()), coach.ReadReason(r), coach.ReadReason(r)
	r.Require(m.Best.Len() > 0)
	readMove := func() game.Move {
		path, legal := m.Start().PathThrough(r.Squares())
		r.Require(legal)
		return path.Move()
	}
	m.Played = readMove()
	for !r.IsEmpty() {
		m.Good = append(m.Good, readMove())
	}
	return m, r.Close()
}
