//go:build !purego

package eval

// Every arm64 processor has NEON.

func (n *Net) update(first *sums, gone, come []uint16) {
	updateNEON(&n.First[0], n.Shape.FirstUnits, first, gone, come)
}

func (h *Head) forward(first *sums, weights []PairWeights) int32 {
	return forwardNEON(h, first, weights)
}

//go:noescape
func updateNEON(rows *int16, units int, first *sums, gone, come []uint16)

//go:noescape
func forwardNEON(h *Head, first *sums, weights []PairWeights) int32
