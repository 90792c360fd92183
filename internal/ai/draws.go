package ai

import "dam/internal/game"

// drawTracker holds what the draw rules need: the positions from the game's last
// capture or man's move down to the node being searched.
type drawTracker struct {
	root   int // the index of the root position
	hashes [game.QuietLimit + maxPly + 1]uint64
	quiet  [maxPly + 1]int // by ply: the plies since the last capture or man's move
	// repetitions counts the draws found that hold only on the path that led to them.
	repetitions uint64
}

// hash returns the hash of the position at ply.
func (d *drawTracker) hash(ply int) uint64 { return d.hashes[d.root+ply] }

func (d *drawTracker) reset(h *game.History) {
	d.root = min(h.Quiet(), game.QuietLimit)
	d.quiet[0] = d.root
	for i := range d.root + 1 {
		d.hashes[i] = h.At(h.Len() - d.root + i).Hash()
	}
}

// play makes m in p, which is the position at ply, and records where it leads.
func (d *drawTracker) play(p game.Position, m game.Move, ply int) game.Position {
	next := p.Play(m)
	d.hashes[d.root+ply+1] = next.Hash()
	d.quiet[ply+1] = 0
	if p.IsQuiet(m) {
		d.quiet[ply+1] = d.quiet[ply] + 1
	}
	return next
}

// isDraw reports whether p, the position at ply, is drawn.
//
// A position that comes back within the search counts as drawn at once, for
// whoever could repeat it once can do so again. One from the game itself must
// stand for the third time, as the rules say.
func (d *drawTracker) isDraw(p game.Position, ply int) bool {
	const shortestCycle = 4
	return d.quiet[ply] >= shortestCycle && d.isDrawAfterQuietMoves(p, ply)
}

func (d *drawTracker) isDrawAfterQuietMoves(p game.Position, ply int) bool {
	quiet := d.quiet[ply]
	if quiet >= game.QuietLimit {
		return p.CanMove()
	}
	top, seen := d.root+ply, false
	for back := 4; back <= quiet; back += 2 {
		if d.hashes[top-back] == d.hashes[top] {
			if seen || back < ply {
				d.repetitions++
				return true
			}
			seen = true
		}
	}
	return false
}
