//go:build !purego

package eval

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

func (n *Net) update(first *sums, gone, come []uint16) {
	if hasAVX2 {
		updateAVX2(&n.First[0], n.Shape.FirstUnits, first, gone, come)
	} else {
		n.updatePlain(first, gone, come)
	}
}

func (h *Head) forward(first *sums, weights []PairWeights) int32 {
	if hasAVX2 {
		return forwardAVX2(h, first, weights)
	}
	return h.forwardPlain(first, weights)
}

//go:noescape
func updateAVX2(rows *int16, units int, first *sums, gone, come []uint16)

//go:noescape
func forwardAVX2(h *Head, first *sums, weights []PairWeights) int32
