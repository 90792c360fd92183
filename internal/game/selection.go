package game

import (
	"slices"
	"strings"
)

// Selection is a move in progress: the selected piece's square, then each square
// that it has landed on. It is always the beginning of a legal path, never a
// half-changed board. The zero value selects nothing.
type Selection struct {
	squares [MaxPieces + 1]Square
	length  int
}

// Select returns the selection with these squares, and whether they begin a legal path without finishing it.
func Select(p Position, squares []Square) (s Selection, ok bool) {
	if len(squares) == 0 {
		return s, true
	}
	if paths := pathsFrom(p, squares); len(paths) == 0 || len(paths[0].Squares()) == len(squares) {
		return s, false
	}
	s.length = copy(s.squares[:], squares)
	return s, true
}

// Squares returns the selected piece's square and its landings.
func (s Selection) Squares() []Square { return s.squares[:s.length] }

// IsPiece reports whether a piece is selected and has not left its square.
func (s Selection) IsPiece() bool { return s.length == 1 }

// MidCapture reports whether the piece has made a jump and must go on.
func (s Selection) MidCapture() bool { return s.length > 1 }

// String joins the squares' names with dashes, whether or not they make a capture.
func (s Selection) String() string {
	names := make([]string, s.length)
	for i, square := range s.Squares() {
		names[i] = square.String()
	}
	return strings.Join(names, "-")
}

// Tap selects a piece, or moves the selected piece one hop. If that finishes a
// move, it returns the move's path in place of a selection. Its error is a [Violation].
func (s Selection) Tap(p Position, square Square) (Selection, *Path, error) {
	if s.length > 0 && s.squares[s.length-1] == square {
		return s, nil, nil // many players double-tap
	}
	tried := append(s.Squares(), square)
	if !s.MidCapture() && p.Own().Has(square) {
		tried = []Square{square}
	}
	if next, unfinished := Select(p, tried); unfinished {
		return next, nil, nil
	}
	switch path, finished := p.PathThrough(tried); {
	case finished:
		return Selection{}, &path, nil
	case s.MidCapture():
		if rule, isCapture := p.whyNotCapture(tried); isCapture {
			return s, nil, rule
		}
		return s, nil, MustContinue
	case len(tried) == 1:
		return s, nil, p.WhyNotFrom(square)
	case s.landsLater(p, square):
		return s, nil, SkipsLanding
	default:
		return s, nil, p.WhyNot(tried)
	}
}

// landsLater reports whether the selected piece can come to a square after its next landing.
func (s Selection) landsLater(p Position, square Square) bool {
	return slices.ContainsFunc(pathsFrom(p, s.Squares()), func(path Path) bool { return slices.Contains(path.Squares()[s.length+1:], square) })
}

// Targets returns the squares that the selected piece can land on next.
func (s Selection) Targets(p Position) (targets Bitboard) {
	if s.length > 0 {
		for _, path := range pathsFrom(p, s.Squares()) {
			targets |= path.Squares()[s.length].Bit()
		}
	}
	return targets
}

// OpenPaths returns the paths that can still be made without taking a jump back.
func (s Selection) OpenPaths(p Position) []Path {
	if s.MidCapture() {
		return pathsFrom(p, s.Squares())
	}
	return p.Paths()
}

func pathsFrom(p Position, prefix []Square) []Path {
	return slices.DeleteFunc(p.Paths(), func(path Path) bool { return !path.HasPrefix(prefix) })
}
