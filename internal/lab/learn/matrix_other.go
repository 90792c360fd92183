//go:build !amd64 || purego

package learn

func (m matrix) gather(signals []signal, sums []float32)        { m.gatherPlain(signals, sums) }
func (m matrix) scatter(signals []signal, delta []float32)      { m.scatterPlain(signals, delta) }
func (m matrix) project(signals []signal, delta, dst []float32) { m.projectPlain(signals, delta, dst) }

func positives(numbers []float32) uint64 { return positivesPlain(numbers) }
