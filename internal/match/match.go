// Package match is one game between two seats: its moves, offers, outcome and
// version. It knows nothing of who is looking, or of where the game is kept.
package match

import (
	"strconv"

	"dam/internal/game"
)

// Refusal is the reason that a change does not apply just now. Its value is a
// stable code. A forbidden move is a [game.Violation] instead.
type Refusal string

// The refusals.
const (
	GameOver      Refusal = "game-over"
	NotOver       Refusal = "not-over"
	NotYourTurn   Refusal = "not-your-turn"
	NothingToUndo Refusal = "nothing-to-undo"
	NothingToRedo Refusal = "nothing-to-redo"
	NoOffer       Refusal = "no-offer"
)

func (r Refusal) Error() string { return "refused: " + string(r) }

// Match is a game in progress or finished. A method that returns an error has
// changed nothing, and every change raises the version.
type Match struct{ s Snapshot }

// New returns a match that goes on from the end of h, whose moves cannot be undone.
func New(seats Seats, h *game.History) *Match {
	return Restore(Snapshot{Seats: seats, History: h, Given: h.Len()})
}

// Seats returns who plays.
func (m *Match) Seats() Seats { return m.s.Seats }

// Version returns the number of changes so far.
func (m *Match) Version() int { return m.s.Version }

// History returns the moves that the match still holds. The caller must not play on it.
func (m *Match) History() *game.History { return m.s.History }

// Position returns the position after the last move.
func (m *Match) Position() game.Position { return m.s.History.Position() }

// Dropped returns the number of plies played before the start of the history.
func (m *Match) Dropped() int { return m.s.Dropped }

// Chosen returns the moves of the history that the seats made themselves.
func (m *Match) Chosen() []game.Path { return m.s.History.Paths()[m.s.Given:] }

// Beginning returns the history that the match began with. It is not known
// once so many plies have been dropped that none of the given ones is left.
func (m *Match) Beginning() (h *game.History, known bool) {
	return m.s.History.Slice(0, m.s.Given), m.s.Given > 0 || m.s.Dropped == 0
}

// Moment names the point that the game has reached. Unlike the version, it is
// the same again after a move is taken back.
func (m *Match) Moment() string {
	return strconv.Itoa(m.s.Dropped+m.s.History.Len()) + "." + strconv.Itoa(int(m.s.Stop.Kind)) + "." + strconv.FormatUint(m.Position().Hash()&0xffff, 16)
}

// Sheet returns the game as far as it has come.
func (m *Match) Sheet() Sheet {
	return Sheet{Seats: m.s.Seats, History: m.s.History, Given: m.s.Given, Outcome: m.Outcome()}
}

// CheckTurn returns a [Refusal] unless the side is to move.
func (m *Match) CheckTurn(side game.Side) error {
	switch {
	case m.IsOver():
		return GameOver
	case m.Position().Turn() != side:
		return NotYourTurn
	default:
		return nil
	}
}

// Play makes a side's move. What was undone can then no longer be redone.
// The path must be one of the position's.
func (m *Match) Play(side game.Side, path game.Path) error {
	if err := m.CheckTurn(side); err != nil {
		return err
	}
	m.s.History.Play(path)
	m.s.Undone = nil
	offer := m.s.Offer
	m.changed()
	if offer == (Offer{DrawOffered, side}) && !m.IsOver() {
		m.s.Offer = offer
	}
	return nil
}

func (m *Match) changed() {
	m.s.Offer = Offer{}
	m.s.Version++
}
