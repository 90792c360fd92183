package match

import "dam/internal/game"

// Snapshot is all that a match consists of, for storing it.
type Snapshot struct {
	Seats   Seats
	History *game.History
	// Dropped is the number of plies cut off the front of the history to make it fit.
	Dropped int
	// Given is the number of plies at the front of the history that cannot be undone.
	Given int
	// Undone are the moves that can be redone, the next first.
	Undone  []game.Path
	Stop    Stop
	Offer   Offer
	Version int
}

// Snapshot returns the match as it stands. Later changes leave the snapshot as it is.
func (m *Match) Snapshot() Snapshot { return m.s.detached() }

// Restore returns a match that goes on from a snapshot, and leaves the snapshot as it is.
func Restore(s Snapshot) *Match { return &Match{s.detached()} }

func (s Snapshot) detached() Snapshot {
	s.History = s.History.Slice(0, s.History.Len())
	return s
}

// Shortened returns the snapshot with its start moved forward by about the given
// number of bytes, or else without what could be redone. The new start follows a
// capture or a man's move, or lies further back than the draw rules look, so the
// draw counts lose nothing. It reports whether anything went.
func (s Snapshot) Shortened(bytes int) (Snapshot, bool) {
	cut, h := 0, s.History
	// The last move and its reply stay, so that there is always one undo.
	for ply, path := range h.Paths()[:max(h.Len()-2, 0)] {
		bytes -= path.EncodedLen()
		if !h.At(ply).IsQuiet(path.Move()) || h.Len()-ply > game.QuietLimit+2 {
			cut = ply + 1
			if bytes <= 0 {
				break
			}
		}
	}
	if cut == 0 {
		hadRedo := len(s.Undone) > 0
		s.Undone = nil
		return s, hadRedo
	}
	s.History, s.Dropped, s.Given = h.Slice(cut, h.Len()), s.Dropped+cut, max(s.Given-cut, 0)
	return s, true
}
