package analysis

import (
	"slices"

	"dam/internal/game"
	"dam/internal/match"
)

// Piece is what a tap in the editor leaves on a square. Its value is a stable code.
type Piece string

// The pieces.
const (
	LightMan  Piece = "light-man"
	LightKing Piece = "light-king"
	DarkMan   Piece = "dark-man"
	DarkKing  Piece = "dark-king"
	Nothing   Piece = "none"
)

// Pieces lists them in the order that the page does.
var Pieces = []Piece{LightMan, LightKing, DarkMan, DarkKing, Nothing}

// ParsePiece returns the piece with a code.
func ParsePiece(code string) (Piece, bool) { return Piece(code), slices.Contains(Pieces, Piece(code)) }

// What the editor has to say. With MadeKing the piece is placed all the same.
const (
	TooManyPieces match.Refusal = "too-many-pieces"
	MadeKing      match.Refusal = "made-king"
	EmptyBoard    match.Refusal = "empty-board"
	NoLightPieces match.Refusal = "no-light-pieces"
	NoDarkPieces  match.Refusal = "no-dark-pieces"
	CannotMove    match.Refusal = "cannot-move"
)

// Place puts a piece on a square, in place of any that is there. Doing it twice is the same as once.
func Place(p game.Position, piece Piece, s game.Square) (game.Position, error) {
	pieces, kings := [2]game.Bitboard{p.Pieces(game.Light) &^ s.Bit(), p.Pieces(game.Dark) &^ s.Bit()}, p.Kings()&^s.Bit()
	side := game.Light
	if piece == DarkMan || piece == DarkKing {
		side = game.Dark
	}
	if piece != Nothing {
		pieces[side] |= s.Bit()
	}
	if piece == LightKing || piece == DarkKing {
		kings |= s.Bit()
	}
	switch placed := game.NewPosition(p.Variant(), p.Turn(), pieces[game.Light], pieces[game.Dark], kings); {
	case pieces[side].Count() > game.MaxPieces:
		return p, TooManyPieces
	case placed != placed.Crowned():
		return placed.Crowned(), MadeKing
	default:
		return placed, nil
	}
}

// WhyNotPlayable returns the reason that no game can go on from a position, or nil if one can.
func WhyNotPlayable(p game.Position) error {
	switch {
	case p.Occupied() == 0:
		return EmptyBoard
	case p.Pieces(game.Light) == 0:
		return NoLightPieces
	case p.Pieces(game.Dark) == 0:
		return NoDarkPieces
	case !p.CanMove():
		return CannotMove
	default:
		return nil
	}
}
