//go:build !amd64 || purego

package learn

func (m matrix) gather(signals []signal, sums []float32)        { m.gatherPlain(signals, sums) }
func (m matrix) scatter(signals []signal, blame []float32)      { m.scatterPlain(signals, blame) }
func (m matrix) project(signals []signal, blame, dst []float32) { m.projectPlain(signals, blame, dst) }

func positives(numbers []float32) uint64 { return positivesPlain(numbers) }
