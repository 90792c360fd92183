package game

import "math/bits"

// shortMoves has every move of one length ready made.
//
// Nothing moves north from the top row or south from the bottom one, so the
// squares that can move west and those that can move east fit in one word
// together. One loop then serves both, and a mispredicted end of a loop is what
// move generation spends most of its time on.
type shortMoves struct{ north, south [64]Move }

var (
	steps = newShortMoves(func(from Square, d direction) Move { return NewMove(from, from+Square(d), 0) })
	jumps = newShortMoves(func(from Square, d direction) Move { return NewMove(from, from+Square(2*d), from.Bit().shift(d)) })
)

func newShortMoves(move func(Square, direction) Move) (t shortMoves) {
	for s := range Square(32) {
		t.north[s], t.north[32+s] = move(s+4, northWest), move(s+4, northEast)
		t.south[s], t.south[32+s] = move(s, southWest), move(s, southEast)
	}
	return t
}

// appendNorth appends the moves north-west from one set of squares and north-east from another.
func (t *shortMoves) appendNorth(dst []Move, west, east Bitboard) []Move {
	return appendChosen(dst, &t.north, uint64(west>>4|east<<28))
}

func (t *shortMoves) appendSouth(dst []Move, west, east Bitboard) []Move {
	return appendChosen(dst, &t.south, uint64(west|east<<32))
}

func appendChosen(dst []Move, moves *[64]Move, chosen uint64) []Move {
	for ; chosen != 0; chosen &= chosen - 1 {
		dst = append(dst, moves[bits.TrailingZeros64(chosen)&63])
	}
	return dst
}
