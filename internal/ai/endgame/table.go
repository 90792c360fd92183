// Package endgame computes and keeps tables of the endings with few pieces.
// docs/endings.md describes them.
package endgame

import (
	"math/bits"

	"dam/internal/game"
)

const (
	// MaxPieces is the most pieces that a table covers.
	MaxPieces = 5
	// BasePieces is what a caller gets that does not ask for more. Those tables
	// take seconds to build, so every server has them.
	BasePieces = 4
)

// Table is an ending table: the results of one variant's positions up to a number
// of pieces. It may lack some materials, but if it covers a position, it covers all
// that can follow. It never changes, so it is safe for concurrent use. A nil Table covers nothing.
type Table struct {
	variant game.Variant
	pieces  int
	// slices has a material under the keys of its forces, in both orders.
	slices *[forceKeys][forceKeys]*slice
}

func newTable(v game.Variant, pieces int) *Table {
	return &Table{v, pieces, new([forceKeys][forceKeys]*slice)}
}

// with returns a table that has one more slice.
func (t *Table) with(s *slice) *Table {
	slices, light, dark := *t.slices, s.material.light.key(), s.material.dark.key()
	slices[light][dark], slices[dark][light] = s, s
	return &Table{t.variant, t.pieces, &slices}
}

// upTo returns a table that covers no more than so many pieces.
func (t *Table) upTo(pieces int) *Table { return &Table{t.variant, min(t.pieces, pieces), t.slices} }

func (t *Table) slice(m material) *slice { return t.slices[m.light.key()][m.dark.key()] }

// Covers reports whether the table has the position, which must be of its variant.
func (t *Table) Covers(p game.Position) bool {
	// Every node of a search asks. With Bitboard.Count this would be too long to inline.
	return t != nil && bits.OnesCount64(uint64(p.Occupied())) <= t.pieces && t.has(p)
}

func (t *Table) has(p game.Position) bool {
	return isBare(p) || t.slices[forceOf(p, game.Light).key()][forceOf(p, game.Dark).key()] != nil
}

// Verdict returns the result of a covered position that follows the given
// number of quiet plies. With none, as after a capture, it reads a single byte.
func (t *Table) Verdict(p game.Position, quiet int) Verdict {
	if quiet > 0 || isBare(p) {
		return t.Probe(p, quiet).Verdict()
	}
	s, i := t.locate(p)
	return s.verdict(i)
}

// Probe is like [Table.Verdict], but also has the distance. That must be
// unpacked, which is too slow for the inside of a search.
func (t *Table) Probe(p game.Position, quiet int) Outcome { return t.entry(p).outcome(quiet) }

func (t *Table) entry(p game.Position) entry {
	if isBare(p) {
		return bareEntry(p)
	}
	s, i := t.locate(p)
	return s.entry(i)
}

// locate returns the slice and index of a position that is not bare.
func (t *Table) locate(p game.Position) (*slice, int) {
	light, dark := forceOf(p, game.Light).key(), forceOf(p, game.Dark).key()
	stronger := game.Light // also among equals, or a man's move could lead to a later block
	if light < dark {
		stronger = game.Dark
	}
	s := t.slices[light][dark]
	return s, s.index(p, stronger)
}
