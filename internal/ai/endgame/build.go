package endgame

import (
	"context"
	"slices"

	"dam/internal/game"
)

// builder computes the slice of one material, a block at a time.
type builder struct {
	material material
	layout
	// lengths has the blocks that are solved, for the men's moves that lead there.
	lengths []length
	// known has the other materials, and pages the lengths unpacked from them so far.
	known *Table
	pages map[*slice][][]length
}

// buildSlice returns the bytes of a material's slice, in parts. The table must have its successors.
func buildSlice(ctx context.Context, known *Table, m material, pause func()) ([][]byte, error) {
	b := &builder{material: m, layout: layoutOf(m), pages: make(map[*slice][][]length)}
	b.lengths = make([]length, b.size())
	b.known = known.with(&slice{material: m, layout: b.layout})

	s, out := newSolver(known.variant, m, b.lengthOf, pause), newEncoder(known.variant, m)
	unsolved, darkSets := b.lengths, darkManSets.sets(m.dark.men)
	for _, light := range lightManSets.sets(m.light.men) {
		for _, dark := range slices.Backward(darkSets) {
			if err := s.solve(ctx, light, dark, unsolved[:b.blockSize()]); err != nil {
				return nil, err
			}
			s.encode(out)
			unsolved = unsolved[b.blockSize():]
		}
	}
	return out.finish(), nil
}

// lengthOf returns the length of a position after a capture or a man's move.
func (b *builder) lengthOf(p game.Position) length {
	if isBare(p) {
		return over
	}
	s, i := b.known.locate(p)
	if s.material == b.material {
		return b.lengths[i]
	}
	pages := b.pages[s]
	if pages == nil {
		pages = make([][]length, s.pages())
		b.pages[s] = pages
	}
	page := &pages[i/pageSize]
	if *page == nil {
		*page = s.unpack(nil, i/pageSize, lengthPlane)
	}
	return (*page)[i%pageSize]
}
