// Package endgame computes and keeps tables of the endings with few pieces.
package endgame

import "dam/internal/game"

// MaxPieces is the most pieces that a table covers.
const MaxPieces = 4

// Outcome is how a position ends with best play, for the side to move.
//
// It holds the plies that the winner needs to force a capture, a man's move or
// the end of the game. Those start the 25-move count anew, so a position is won
// only if that distance fits in what is left of the count.
type Outcome int8

// Draw is the outcome that neither side can better.
const Draw Outcome = 0

func winIn(plies int) Outcome  { return Outcome(plies) }
func lossIn(plies int) Outcome { return Outcome(-1 - plies) }

// IsWin reports whether the side to move wins.
func (o Outcome) IsWin() bool { return o > 0 }

// IsLoss reports whether the side to move loses.
func (o Outcome) IsLoss() bool { return o < 0 }

// Distance returns the plies to the next capture, man's move or end of a decided game.
func (o Outcome) Distance() int { return int(max(o, -1-o)) }

func (o Outcome) String() string {
	switch {
	case o.IsWin():
		return "win"
	case o.IsLoss():
		return "loss"
	default:
		return "draw"
	}
}

// Table has the outcome of every position of one variant up to a number of
// pieces. It never changes, so it is safe for concurrent use. A nil Table covers nothing.
type Table struct {
	variant  game.Variant
	pieces   int
	outcomes []byte // by index
}

// Covers reports whether the table has the position, which must be of its variant.
func (t *Table) Covers(p game.Position) bool { return t != nil && p.Occupied().Count() <= t.pieces }

// Probe returns the outcome of a covered position that follows the given number of quiet plies.
func (t *Table) Probe(p game.Position, quiet int) Outcome {
	if o := t.at(p); quiet+o.Distance() <= game.QuietLimit {
		return o
	}
	return Draw
}

func (t *Table) at(p game.Position) Outcome { return Outcome(t.outcomes[indexOf(p)]) }
