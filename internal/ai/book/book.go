// Package book has the opening books, and grows them.
package book

import (
	"slices"

	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Book is one variant's openings, as a [Graph] has scored them. The zero Book has no position. It is safe for concurrent use.
type Book struct {
	moves map[game.Position][]Move
}

// Move is a legal move, as the book sees it.
type Move struct {
	game.Move
	// Score is an estimate, for the side that makes the move.
	Score eval.Score
	// GoesOn says that the book also has the position after it.
	GoesOn bool
}

// IsEmpty reports whether the book has no position, as under most rules.
func (b Book) IsEmpty() bool { return len(b.moves) == 0 }

// Has reports whether the book has a score for each move in a position.
func (b Book) Has(p game.Position) bool { return b.moves[p] != nil }

// Moves returns all the moves in a position, the best first, or nil if the book does not have it.
func (b Book) Moves(p game.Position) []Move { return slices.Clone(b.moves[p]) }

// Reach returns the number of plies after which a game was in the book for the last time.
// It reports false for one that did not begin in it.
func (b Book) Reach(h *game.History) (plies int, ok bool) {
	if !b.Has(h.At(0)) {
		return 0, false
	}
	for plies = h.Len(); !b.Has(h.At(plies)); {
		plies--
	}
	return plies, true
}
