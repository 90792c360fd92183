package learn

import (
	"math/rand/v2"

	"dam/internal/ai/eval"
)

// randomizer gives weights the random values that they need to begin learning.
type randomizer struct{ dice *rand.Rand }

func newRandomizer() randomizer { return randomizer{rand.New(rand.NewPCG(1, 0))} }

func (r randomizer) fill(weights []float32, spread float64) {
	for i := range weights {
		weights[i] = float32(r.dice.NormFloat64() * spread)
	}
}

// blankNet returns a small net that knows nothing yet.
func blankNet() *eval.Net {
	m, r := newModel(eval.Small), newRandomizer()
	r.fill(m.first.cells, 0.1)
	for _, h := range m.heads {
		r.fill(h.second.cells, 0.08)
		r.fill(h.third.cells, 0.3)
		r.fill(h.output, 0.1)
	}
	return m.net()
}

// enlarged returns a large net that judges nearly as a small one does. Its new
// inputs have no weight yet, and its new units are mostly off and say little.
func enlarged(small *eval.Net) *eval.Net {
	const newBias = -0.25
	old, m, r := modelOf(small), newModel(eval.Large), newRandomizer()
	for in := range int32(old.shape.Inputs()) {
		r.fill(m.first.row(in), 0.1)
		copy(m.first.row(in), old.first.row(in))
	}
	for unit := copy(m.first.bias, old.first.bias); unit < len(m.first.bias); unit++ {
		m.first.bias[unit] = newBias
	}
	for i, h := range m.heads {
		from := old.heads[i%len(old.heads)]
		r.fill(h.second.cells, 0.01)
		copy(h.second.cells, from.second.cells)
		copy(h.second.bias, from.second.bias)
		copy(h.third.cells, from.third.cells)
		copy(h.third.bias, from.third.bias)
		copy(h.output, from.output)
		*h.outputBias = *from.outputBias
	}
	return m.net()
}
