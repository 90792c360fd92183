package endgame

import "dam/internal/game"

// length is one more than the plies that a game lasts when the winner hurries
// and the loser holds out, or 0 for a draw. The loser is the side to move at the
// end, so the parity says who wins.
type length = byte

const (
	endless length = 0
	over    length = 1 // the side to move cannot
)

func isLost(l length) bool { return l&1 == 1 }

func verdictOf(l length) Verdict {
	switch {
	case l == endless:
		return Drawn
	case isLost(l):
		return Lost
	default:
		return Won
	}
}

// A position's room is the plies that are left of the 25-move count. With too
// little it is drawn; with more the winner can afford quieter and quicker ways,
// until more room shortens the game no further. An entry has one byte for each
// of those three facts, and the files keep each kind in a plane of its own.
const (
	lengthPlane   = iota // the length with all the room there is
	distancePlane        // the least room that decides the game
	detourPlane          // the room beyond that which the length needs
	planes
)

// entry is what the tables know of a position. That of a draw is zero.
type entry [planes]byte

// bareEntry returns the entry of a position in which a side has no pieces.
func bareEntry(p game.Position) entry {
	if p.CanMove() {
		return entry{lengthPlane: over + 1, distancePlane: 1}
	}
	return entry{lengthPlane: over}
}

func (e entry) plies() int { return int(e[lengthPlane] - over) }

// outcome returns the outcome after the given number of quiet plies.
func (e entry) outcome(quiet int) Outcome {
	switch distance := int(e[distancePlane]); {
	case e[lengthPlane] == endless || quiet+distance > game.QuietLimit:
		return Draw
	case isLost(e[lengthPlane]):
		return lossIn(distance)
	default:
		return winIn(distance)
	}
}

// lengthHolds reports whether the length is still true after the given number of quiet plies.
func (e entry) lengthHolds(quiet int) bool {
	return quiet+int(e[distancePlane])+int(e[detourPlane]) <= game.QuietLimit
}
