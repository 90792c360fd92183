package ai

import "dam/internal/game"

// line is the positions from the game's last capture or man's move down to the
// node being searched: what the draw rules need.
type line struct {
	root   int // the index of the root position
	hashes [game.QuietLimit + maxPly + 1]uint64
	quiet  [maxPly + 1]int // by ply: the plies since the last capture or man's move
	// repetitions counts the draws found that hold only on the path that led to them.
	repetitions uint64
}

// hash returns the hash of the position at ply.
func (l *line) hash(ply int) uint64 { return l.hashes[l.root+ply] }

func (l *line) reset(h *game.History) {
	l.root = min(h.Quiet(), game.QuietLimit)
	l.quiet[0] = l.root
	for i := range l.root + 1 {
		l.hashes[i] = h.At(h.Len() - l.root + i).Hash()
	}
}

// play makes m in p, which is the position at ply, and records where it leads.
func (l *line) play(p game.Position, m game.Move, ply int) game.Position {
	next := p.Play(m)
	l.hashes[l.root+ply+1] = next.Hash()
	l.quiet[ply+1] = 0
	if p.IsQuiet(m) {
		l.quiet[ply+1] = l.quiet[ply] + 1
	}
	return next
}

// isDraw reports whether p, the position at ply, is drawn.
//
// A position that comes back within the search counts as drawn at once, for
// whoever could repeat it once can do so again. One from the game itself must
// stand for the third time, as the rules say.
func (l *line) isDraw(p game.Position, ply int) bool {
	const shortestCycle = 4
	return l.quiet[ply] >= shortestCycle && l.isDrawAfterQuietMoves(p, ply)
}

func (l *line) isDrawAfterQuietMoves(p game.Position, ply int) bool {
	quiet := l.quiet[ply]
	if quiet >= game.QuietLimit {
		return p.CanMove()
	}
	top, seen := l.root+ply, false
	for back := 4; back <= quiet; back += 2 {
		if l.hashes[top-back] == l.hashes[top] {
			if seen || back < ply {
				l.repetitions++
				return true
			}
			seen = true
		}
	}
	return false
}
