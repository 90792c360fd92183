package game

import (
	"slices"
	"strings"
)

// Move is what a turn changes: where a piece starts, where it ends and what it
// captures. Several paths can make the same move. The zero Move is no move.
type Move uint64

// NewMove returns the move with these parts, legal or not.
func NewMove(from, to Square, captured Bitboard) Move {
	return Move(from) | Move(to)<<8 | Move(captured)<<16
}

// From returns the square the piece leaves.
func (m Move) From() Square { return Square(m) }

// To returns the square the piece ends on.
func (m Move) To() Square { return Square(m >> 8) }

// Captured returns the squares of the pieces that the move takes.
func (m Move) Captured() Bitboard { return Bitboard(m >> 16) }

// IsCapture reports whether the move takes a piece.
func (m Move) IsCapture() bool { return m>>16 != 0 }

// Notation returns the move in short, with only its first and last square.
func (m Move) Notation(v Variant) string {
	return m.From().Notation(v) + m.separator() + m.To().Notation(v)
}

func (m Move) separator() string {
	if m.IsCapture() {
		return "x"
	}
	return "-"
}

// Path is a move with every square that the piece stands on along the way.
// Paths are comparable with ==.
type Path struct {
	move    Move
	squares [MaxPieces + 1]Square
	length  uint8
}

func stepPath(m Move) Path {
	return Path{move: m, squares: [MaxPieces + 1]Square{m.From(), m.To()}, length: 2}
}

// Move returns what the path changes.
func (p Path) Move() Move { return p.move }

// Squares returns the start and each landing square.
func (p Path) Squares() []Square { return p.squares[:p.length] }

// HasPrefix reports whether the path begins with these squares.
func (p Path) HasPrefix(squares []Square) bool {
	return len(squares) <= int(p.length) && slices.Equal(p.squares[:len(squares)], squares)
}

// String returns the path with named squares, such as "c3-d4" or "c3xe5xg7".
func (p Path) String() string { return p.join(Square.String) }

// Numerals returns the path with numbered squares, such as "22-18" or "22x15x8".
func (p Path) Numerals() string { return p.join(Square.Numeral) }

// Notation returns the path as the variant's players write it.
func (p Path) Notation(v Variant) string {
	return p.join(func(s Square) string { return s.Notation(v) })
}

func (p Path) join(write func(Square) string) string {
	names := make([]string, p.length)
	for i := range names {
		names[i] = write(p.squares[i])
	}
	return strings.Join(names, p.move.separator())
}

// Between returns the squares strictly between two squares of one diagonal.
func Between(a, b Square) Bitboard {
	for _, d := range diagonals {
		var passed Bitboard
		for at := a.Bit().shift(d); at&Board != 0; at = at.shift(d) {
			if at == b.Bit() {
				return passed
			}
			passed |= at
		}
	}
	return 0
}
