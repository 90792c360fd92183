package learn

import (
	"math"
	"math/rand/v2"

	"dam/internal/ai/eval"
)

const (
	maxWeight = float32(eval.MaxWeight) / eval.NetOne
	maxUnit   = float32(eval.MaxUnit) / eval.NetOne

	headWeights  = (eval.FirstUnits+1)*eval.SecondUnits + (eval.SecondUnits+1)*eval.ThirdUnits + eval.ThirdUnits + 16
	modelWeights = (eval.Inputs+1)*eval.FirstUnits + eval.Phases*headWeights
)

// model is an [eval.Net] in floating point. A gradient has the same shape.
type model struct {
	weights []float32 // all that the layers hold
	first   layer
	heads   [eval.Phases]head
}

type head struct {
	second, third layer
	output        []float32
	outputBias    *float32
}

type layer struct {
	matrix
	bias []float32
}

func newModel() *model {
	m := &model{weights: make([]float32, modelWeights)}
	rest := m.weights
	take := func(n int) (part []float32) {
		part, rest = rest[:n], rest[n:]
		return part
	}
	newLayer := func(inputs, units int) layer { return layer{matrix{take(inputs * units), units}, take(units)} }
	m.first = newLayer(eval.Inputs, eval.FirstUnits)
	for i := range m.heads {
		m.heads[i] = head{
			second: newLayer(eval.FirstUnits, eval.SecondUnits), third: newLayer(eval.SecondUnits, eval.ThirdUnits),
			output: take(eval.ThirdUnits), outputBias: &take(16)[0], // a whole cache line, to keep the next head's rows on one
		}
	}
	return m
}

// NewNet returns a net that knows nothing yet, with weights that are ready to learn.
func NewNet(seed uint64) *eval.Net {
	m, dice := newModel(), rand.New(rand.NewPCG(seed, 0))
	fill := func(weights []float32, spread float64) {
		for i := range weights {
			weights[i] = float32(dice.NormFloat64() * spread)
		}
	}
	fill(m.first.cells, 0.1)
	for _, h := range m.heads {
		fill(h.second.cells, 0.08)
		fill(h.third.cells, 0.3)
		fill(h.output, 0.1)
	}
	return m.net()
}

// modelOf returns the model that a net was rounded from, as nearly as it can.
func modelOf(n *eval.Net) *model {
	m := newModel()
	m.pair(n,
		func(w *float32, fixed *int16) { *w = float32(*fixed) / eval.NetOne },
		func(w *float32, fixed *int32) { *w = float32(*fixed) / (eval.NetOne * eval.NetOne) })
	return m
}

// net rounds the model to fixed point.
func (m *model) net() *eval.Net {
	n := new(eval.Net)
	m.pair(n,
		func(w *float32, fixed *int16) { *fixed = int16(math.Round(float64(*w) * eval.NetOne)) },
		func(w *float32, fixed *int32) { *fixed = int32(math.Round(float64(*w) * eval.NetOne * eval.NetOne)) })
	return n
}

// pair visits each of the model's weights together with the net's.
func (m *model) pair(n *eval.Net, weight func(*float32, *int16), bias func(*float32, *int32)) {
	for unit := range eval.FirstUnits {
		weight(&m.first.bias[unit], &n.FirstBias[unit])
		for in := range int32(eval.Inputs) {
			weight(&m.first.row(in)[unit], &n.First[in][unit])
		}
	}
	for i, h := range m.heads {
		fixed := &n.Heads[i]
		for unit := range eval.SecondUnits {
			bias(&h.second.bias[unit], &fixed.SecondBias[unit])
			for in := range int32(eval.FirstUnits) {
				weight(&h.second.row(in)[unit], &fixed.Second[in/2][unit][in%2])
			}
		}
		for unit := range eval.ThirdUnits {
			bias(&h.third.bias[unit], &fixed.ThirdBias[unit])
			weight(&h.output[unit], &fixed.Output[unit])
			for in := range int32(eval.SecondUnits) {
				weight(&h.third.row(in)[unit], &fixed.Third[in/2][unit][in%2])
			}
		}
		bias(h.outputBias, &fixed.OutputBias)
	}
}
