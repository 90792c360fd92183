//go:build !(amd64 || arm64) || purego

package eval

func (n *Net) update(first *sums, gone, come []uint16) { n.updatePlain(first, gone, come) }

func (h *Head) forward(first *sums, weights []PairWeights) int32 {
	return h.forwardPlain(first, weights)
}
