package match

import (
	"slices"

	"dam/internal/game"
)

// HasMoved reports whether a side has made a move that stands.
func (m *Match) HasMoved(side game.Side) bool {
	return m.lastPlyOf(side) >= 0 || m.s.Dropped > 0 && m.s.Given == 0
}

// CanUndo reports whether [Match.Undo] has anything to take back.
func (m *Match) CanUndo(side game.Side) bool {
	return m.s.Stop.Kind != NotStopped || m.lastPlyOf(side) >= 0
}

// Undo takes back a resignation or an agreed draw, or else a side's last move together with its reply.
func (m *Match) Undo(side game.Side) error {
	switch ply := m.lastPlyOf(side); {
	case m.s.Stop.Kind != NotStopped:
		m.s.Stop = Stop{}
	case ply >= 0:
		m.s.Undone = slices.Concat(m.s.History.Paths()[ply:], m.s.Undone)
		m.s.History = m.s.History.Slice(0, ply)
	default:
		return NothingToUndo
	}
	m.changed()
	return nil
}

// CanRedo reports whether [Match.Redo] has anything to put back.
func (m *Match) CanRedo() bool { return len(m.s.Undone) > 0 }

// Redo puts back the move and the reply that the last [Match.Undo] took.
func (m *Match) Redo() error {
	if !m.CanRedo() {
		return NothingToRedo
	}
	plies := min(2, len(m.s.Undone))
	for _, path := range m.s.Undone[:plies] {
		m.s.History.Play(path)
	}
	m.s.Undone = m.s.Undone[plies:]
	m.changed()
	return nil
}

// lastPlyOf returns the index of a side's last move, or -1 if there is none that may be undone.
func (m *Match) lastPlyOf(side game.Side) int {
	ply := m.s.History.Len() - 1
	if m.Position().Turn() == side {
		ply--
	}
	if ply < m.s.Given {
		return -1
	}
	return ply
}
