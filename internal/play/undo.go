package play

import "slices"

// CanUndo reports whether [Game.Undo] has anything to take back.
func (g *Game) CanUndo() bool { return g.MidCapture() || g.stop != notStopped || g.lastOwnPly() >= 0 }

// Undo takes back the last thing that the player did: a half-made capture, the
// ending of the game, or else a move together with the computer's reply.
func (g *Game) Undo() error {
	switch ply := g.lastOwnPly(); {
	case g.MidCapture():
	case g.stop != notStopped:
		g.stop = notStopped
	case ply >= 0:
		g.undone = slices.Concat(g.history.Paths()[ply:], g.undone)
		g.history = g.history.Slice(0, ply)
	default:
		return NothingToUndo
	}
	g.Undos++
	g.practice = g.practice || g.counted
	g.clearMarks()
	return nil
}

// CanRedo reports whether [Game.Redo] has anything to put back.
func (g *Game) CanRedo() bool { return len(g.undone) > 0 }

// Redo puts back the move and the reply that the last [Game.Undo] took.
func (g *Game) Redo() error {
	if !g.CanRedo() {
		return NothingToRedo
	}
	plies := min(2, len(g.undone))
	for _, path := range g.undone[:plies] {
		g.history.Play(path)
	}
	g.undone = g.undone[plies:]
	g.Undos = max(g.Undos-1, 0)
	g.clearMarks()
	return nil
}

// lastOwnPly returns the index of the player's last move, or -1 if there is
// none that may be undone.
func (g *Game) lastOwnPly() int {
	ply := g.history.Len() - 1
	if g.Position().Turn() == g.Side {
		ply--
	}
	if ply < g.fixed {
		return -1
	}
	return ply
}
