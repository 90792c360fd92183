package eval

// The assembly must give the very same numbers as the plain Go here.

// sums are the first layer's units before they are clipped.
type sums = [mostFirstUnits]int16

// updatePlain takes the weights of some inputs off the sums, and adds those of others.
func (n *Net) updatePlain(first *sums, gone, come []uint16) {
	for _, i := range gone {
		for unit, weight := range n.Row(int(i)) {
			first[unit] -= weight
		}
	}
	for _, i := range come {
		for unit, weight := range n.Row(int(i)) {
			first[unit] += weight
		}
	}
}

// forwardPlain returns a net's output, in [NetOne] squared.
func (h *Head) forwardPlain(first *sums, weights []PairWeights) int32 {
	second := h.SecondBias
	for pair := range weights {
		// Most units are off in any one position.
		if a, b := clip(int32(first[2*pair])), clip(int32(first[2*pair+1])); a|b != 0 {
			addPair(second[:], weights[pair][:], a, b)
		}
	}

	third := h.ThirdBias
	for pair := range h.Third {
		addPair(third[:], h.Third[pair][:], clip(second[2*pair]>>netShift), clip(second[2*pair+1]>>netShift))
	}

	output := h.OutputBias
	for unit, weight := range h.Output {
		output += clip(third[unit]>>netShift) * int32(weight)
	}
	return output
}

func clip(sum int32) int32 { return min(max(sum, 0), MaxUnit) }

func addPair(sums []int32, weights [][2]int16, a, b int32) {
	for unit, w := range weights {
		sums[unit] += a*int32(w[0]) + b*int32(w[1])
	}
}
