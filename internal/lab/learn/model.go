package learn

import (
	"math"

	"dam/internal/ai/eval"
)

const (
	maxWeight = float32(eval.MaxWeight) / eval.NetOne
	maxUnit   = float32(eval.MaxUnit) / eval.NetOne
)

// model is an [eval.Net] in floating point. A gradient has the same shape.
type model struct {
	shape   eval.Shape
	weights []float32 // all that the layers hold
	first   layer
	heads   []head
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

func newModel(s eval.Shape) *model {
	headWeights := (s.FirstUnits+1)*eval.SecondUnits + (eval.SecondUnits+1)*eval.ThirdUnits + eval.ThirdUnits + 16
	m := &model{shape: s, weights: make([]float32, (s.Inputs()+1)*s.FirstUnits+s.Heads*headWeights), heads: make([]head, s.Heads)}
	rest := m.weights
	take := func(n int) (part []float32) {
		part, rest = rest[:n], rest[n:]
		return part
	}
	newLayer := func(inputs, units int) layer { return layer{matrix{take(inputs * units), units}, take(units)} }
	m.first = newLayer(s.Inputs(), s.FirstUnits)
	for i := range m.heads {
		m.heads[i] = head{
			second: newLayer(s.FirstUnits, eval.SecondUnits), third: newLayer(eval.SecondUnits, eval.ThirdUnits),
			output: take(eval.ThirdUnits), outputBias: &take(16)[0], // a whole cache line, to keep the next head's rows on one
		}
	}
	return m
}

// modelOf returns the model that a net was rounded from, as nearly as it can.
func modelOf(n *eval.Net) *model {
	m := newModel(n.Shape)
	m.pair(n,
		func(w *float32, fixed *int16) { *w = float32(*fixed) / eval.NetOne },
		func(w *float32, fixed *int32) { *w = float32(*fixed) / (eval.NetOne * eval.NetOne) })
	return m
}

// net rounds the model to fixed point.
func (m *model) net() *eval.Net {
	n := eval.NewNet(m.shape)
	m.pair(n,
		func(w *float32, fixed *int16) { *fixed = int16(math.Round(float64(*w) * eval.NetOne)) },
		func(w *float32, fixed *int32) { *fixed = int32(math.Round(float64(*w) * eval.NetOne * eval.NetOne)) })
	return n
}

// pair visits each of the model's weights together with the net's.
func (m *model) pair(n *eval.Net, weight func(*float32, *int16), bias func(*float32, *int32)) {
	for unit := range m.shape.FirstUnits {
		weight(&m.first.bias[unit], &n.FirstBias[unit])
		for in := range m.shape.Inputs() {
			weight(&m.first.row(int32(in))[unit], &n.Row(in)[unit])
		}
	}
	for i, h := range m.heads {
		fixed := &n.Heads[i]
		for unit := range eval.SecondUnits {
			bias(&h.second.bias[unit], &fixed.SecondBias[unit])
			for in := range int32(m.shape.FirstUnits) {
				weight(&h.second.row(in)[unit], &n.Second[i][in/2][unit][in%2])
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
