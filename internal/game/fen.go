package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MaxFENLength is the longest FEN that is read, in bytes. A full board takes about 100.
const MaxFENLength = 500

// FENCause says what is wrong with a FEN. Its value is a stable code.
type FENCause string

// The reasons to refuse a FEN.
const (
	FENTooLong   FENCause = "too-long"
	FENMalformed FENCause = "malformed"
	FENBadSquare FENCause = "bad-square"
	FENTwice     FENCause = "twice"
	FENTooMany   FENCause = "too-many"
	FENUncrowned FENCause = "uncrowned"
)

// FENError is a refused FEN.
type FENError struct {
	Cause FENCause
	Token string // the part at fault
}

func (e *FENError) Error() string {
	format := map[FENCause]string{
		FENTooLong:   "longer than %s bytes",
		FENMalformed: "cannot read %q; the form is W:W21,K22:B1,2",
		FENBadSquare: "square %s is off the board; the squares are 1 to 32",
		FENTwice:     "square %s is given twice",
		FENTooMany:   "side %s has more than 12 pieces",
		FENUncrowned: "the man on square %s stands on its crowning row",
	}[e.Cause]
	return "FEN: " + fmt.Sprintf(format, e.Token)
}

const sideLetters = "WB"

// FEN returns the position as "W:W21,K22:B1,2": the side to move, then light's
// and dark's squares in ascending order, kings marked with K.
func (p Position) FEN() string { return p.fen(Square.Numeral) }

// FENIn is like [Position.FEN], with the squares in a variant's notation.
func (p Position) FENIn(v Variant) string {
	return p.fen(func(s Square) string { return s.Notation(v) })
}

func (p Position) fen(write func(Square) string) string {
	fen := append(make([]byte, 0, 128), sideLetters[p.Turn()])
	for _, side := range Sides {
		fen = append(fen, ':', sideLetters[side])
		for s := range p.Pieces(side).All {
			if s != p.Pieces(side).First() {
				fen = append(fen, ',')
			}
			if p.kings.Has(s) {
				fen = append(fen, 'K')
			}
			fen = append(fen, write(s)...)
		}
	}
	return string(fen)
}

func (p Position) String() string { return p.FEN() }

// ParseFEN reads a position. It also takes the forms that people and other
// programs write: any case, spaces, a final dot, ranges such as 1-12, named
// squares, a side that is empty or left out, counters such as H3:F12, which it
// ignores, and ? for the side to move, which it takes for the one that begins a
// game. Its errors are [*FENError].
func ParseFEN(v Variant, fen string) (Position, error) {
	p, err := ParseDiagram(v, fen)
	if err == nil {
		err = p.check()
	}
	if err != nil {
		return Position{}, err
	}
	return p, nil
}

// ParseDiagram is like [ParseFEN], but lets a man stand on its crowning row, as
// published problems sometimes do. Play only from its [Position.Crowned].
func ParseDiagram(v Variant, fen string) (Position, error) {
	if len(fen) > MaxFENLength {
		return Position{}, &FENError{FENTooLong, strconv.Itoa(MaxFENLength)}
	}
	text := strings.TrimRight(strings.ToUpper(strings.TrimSpace(fen)), ". :")
	fields := slices.DeleteFunc(strings.Split(text, ":"), isCounter)
	if len(fields) < 2 {
		return Position{}, &FENError{FENMalformed, fen}
	}
	turn, rest, ok := cutSide(strings.Replace(fields[0], "?", sideLetters[v.FirstSide():][:1], 1))
	if !ok || rest != "" || len(fields) > 3 {
		return Position{}, &FENError{FENMalformed, fen}
	}

	var board setup
	var listed [2]bool
	for _, field := range fields[1:] {
		side, list, ok := cutSide(field)
		if !ok || listed[side] {
			return Position{}, &FENError{FENMalformed, field}
		}
		listed[side] = true
		for item := range strings.SplitSeq(list, ",") {
			if err := board.place(side, strings.TrimSpace(item)); err != nil {
				return Position{}, err
			}
		}
	}
	p := NewPosition(v, turn, board.pieces[Light], board.pieces[Dark], board.kings)
	if err := p.Crowned().check(); err != nil {
		return Position{}, err
	}
	return p, nil
}

// Crowned returns the position with every man on its crowning row made a king.
func (p Position) Crowned() Position {
	for _, side := range Sides {
		p.kings |= p.Pieces(side) & side.CrownRow()
	}
	return p
}

func isCounter(field string) bool {
	field = strings.TrimSpace(field)
	return len(field) > 1 && (field[0] == 'H' || field[0] == 'F') && strings.Trim(field[1:], "0123456789") == ""
}

func cutSide(field string) (side Side, rest string, ok bool) {
	for _, side := range Sides {
		if rest, ok := strings.CutPrefix(strings.TrimSpace(field), sideLetters[side:side+1]); ok {
			return side, rest, true
		}
	}
	return 0, "", false
}

// setup is a board being filled.
type setup struct {
	pieces [2]Bitboard
	kings  Bitboard
}

// place puts one item of a FEN's list on the board: "21", "K22", "1-12" or "C3".
func (b *setup) place(side Side, item string) error {
	if item == "" {
		return nil
	}
	item, isKing := strings.CutPrefix(item, "K")
	low, high, isRange := strings.Cut(item, "-")
	if !isRange {
		high = low
	}
	first, err := parseFENSquare(low)
	if err != nil {
		return err
	}
	last, err := parseFENSquare(strings.TrimPrefix(strings.TrimSpace(high), "K"))
	if err != nil {
		return err
	}
	if last < first {
		return &FENError{FENMalformed, item}
	}
	squares := Board & (last.Bit()<<1 - first.Bit())
	if twice := squares & (b.pieces[Light] | b.pieces[Dark]); twice != 0 {
		return &FENError{FENTwice, twice.First().Numeral()}
	}
	b.pieces[side] |= squares
	if isKing {
		b.kings |= squares
	}
	return nil
}

func parseFENSquare(token string) (Square, error) {
	token = strings.ToLower(strings.TrimSpace(token))
	s, ok := ParseSquare(token)
	n, err := strconv.Atoi(token)
	switch {
	case err == nil:
		s, ok = SquareNumbered(n)
	case !IsCoordinate(token):
		return 0, &FENError{FENMalformed, token}
	}
	if !ok {
		return 0, &FENError{FENBadSquare, token}
	}
	return s, nil
}

// check refuses a position that no game can reach because of its piece count
// or an uncrowned man.
func (p Position) check() error {
	for _, side := range Sides {
		if p.Pieces(side).Count() > MaxPieces {
			return &FENError{FENTooMany, sideLetters[side : side+1]}
		}
		if men := p.Pieces(side) &^ p.kings & side.CrownRow(); men != 0 {
			return &FENError{FENUncrowned, men.First().Numeral()}
		}
	}
	return nil
}
