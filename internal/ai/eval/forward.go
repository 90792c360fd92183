package eval

// forwardPlain returns a net's output, in [NetOne] squared. The assembly must give the very same number.
func (n *Net) forwardPlain(h *Head, men, kings uint64) int32 {
	first := n.FirstBias
	for i := range (Input{men, kings}).All {
		for unit, weight := range &n.First[i] {
			first[unit] += weight
		}
	}

	second := h.SecondBias
	for pair := range h.Second {
		// Most units are off in any one position.
		if a, b := clip(int32(first[2*pair])), clip(int32(first[2*pair+1])); a|b != 0 {
			addPair(second[:], h.Second[pair][:], a, b)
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
