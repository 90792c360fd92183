package learn

// matrix has a row of weights for each input of a layer. Its width is a multiple of 16, for the assembly.
type matrix struct {
	cells []float32
	width int
}

func (m matrix) row(i int32) []float32 { return m.cells[int(i)*m.width:][:m.width] }

// signal is an input that is not 0. Few are, so a layer works from a list of them.
type signal struct {
	row   int32
	value float32
}

// gatherPlain adds each signal's row, times its value, to sums.
func (m matrix) gatherPlain(signals []signal, sums []float32) {
	for _, s := range signals {
		for i, w := range m.row(s.row) {
			sums[i] += s.value * w
		}
	}
}

// scatterPlain adds delta, times each signal's value, to its row.
func (m matrix) scatterPlain(signals []signal, delta []float32) {
	for _, s := range signals {
		row := m.row(s.row)
		for i := range row {
			row[i] += s.value * delta[i]
		}
	}
}

// projectPlain sets dst, at each signal's row, to the dot product of that row and delta.
func (m matrix) projectPlain(signals []signal, delta, dst []float32) {
	for _, s := range signals {
		dst[s.row] = 0
		for i, w := range m.row(s.row) {
			dst[s.row] += w * delta[i]
		}
	}
}

const wordBits = 64

// positivesPlain returns a bit for each number above 0. Their count is a multiple of 8, and at most [wordBits].
func positivesPlain(numbers []float32) (set uint64) {
	for i, n := range numbers {
		if n > 0 {
			set |= 1 << i
		}
	}
	return set
}
