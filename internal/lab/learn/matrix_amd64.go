//go:build !purego

package learn

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func (m matrix) gather(signals []signal, sums []float32) {
	if !hasAVX2 {
		m.gatherPlain(signals, sums)
	} else if len(signals) > 0 {
		gatherAVX2(&m.cells[0], m.width, &signals[0], len(signals), &sums[:m.width][0])
	}
}

func (m matrix) scatter(signals []signal, delta []float32) {
	if !hasAVX2 {
		m.scatterPlain(signals, delta)
	} else if len(signals) > 0 {
		scatterAVX2(&m.cells[0], m.width, &signals[0], len(signals), &delta[:m.width][0])
	}
}

func (m matrix) project(signals []signal, delta, dst []float32) {
	if !hasAVX2 {
		m.projectPlain(signals, delta, dst)
	} else if len(signals) > 0 {
		projectAVX2(&m.cells[0], m.width, &signals[0], len(signals), &delta[:m.width][0], &dst[0])
	}
}

func positives(numbers []float32) uint64 {
	if !hasAVX2 {
		return positivesPlain(numbers)
	}
	return positivesAVX2(&numbers[0], len(numbers))
}

//go:noescape
func positivesAVX2(numbers *float32, count int) uint64

//go:noescape
func gatherAVX2(cells *float32, width int, signals *signal, count int, vector *float32)

//go:noescape
func scatterAVX2(cells *float32, width int, signals *signal, count int, vector *float32)

//go:noescape
func projectAVX2(cells *float32, width int, signals *signal, count int, vector, dst *float32)
