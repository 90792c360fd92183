package learn

import (
	"math/bits"

	"dam/internal/ai/eval"
	"dam/internal/game"
)

// pass takes one example through a model, and its error back again.
type pass struct {
	inputs               []signal
	head                 int
	first, second, third units
	penalty              float32 // as in [FitSettings]
}

// units are a layer's, for one example.
type units struct {
	sums  []float32
	on    []signal  // the units that pass something on
	delta []float32 // how the loss changes with each sum
}

func newPass(s eval.Shape) *pass {
	newUnits := func(n int) units { return units{make([]float32, n), make([]signal, n), make([]float32, n)} }
	return &pass{first: newUnits(s.FirstUnits), second: newUnits(eval.SecondUnits), third: newUnits(eval.ThirdUnits)}
}

// forward returns the model's output.
func (p *pass) forward(m *model, position game.Position) float32 {
	var in eval.Input
	in.Read(position, m.shape.Planes)
	p.inputs = p.inputs[:0]
	for i := range in.All {
		p.inputs = append(p.inputs, signal{int32(i), 1})
	}
	p.head = in.Head(m.shape.Heads)
	h := &m.heads[p.head]
	p.first.fire(&m.first, p.inputs)
	p.second.fire(&h.second, p.first.on)
	p.third.fire(&h.third, p.second.on)
	output := *h.outputBias
	for _, s := range p.third.on {
		output += s.value * h.output[s.row]
	}
	return output
}

func (u *units) fire(l *layer, inputs []signal) {
	copy(u.sums, l.bias)
	l.gather(inputs, u.sums)
	on := u.on[:0]
	for from := 0; from < len(u.sums); from += wordBits {
		sums := u.sums[from:min(from+wordBits, len(u.sums))]
		for set := positives(sums); set != 0; set &= set - 1 {
			i := bits.TrailingZeros64(set)
			value := sums[i]
			if value > maxUnit { // min minds NaN, and costs more
				value = maxUnit
			}
			on = append(on, signal{int32(from + i), value})
		}
	}
	u.on = on
}

// backward adds to a gradient, given how the loss changes with the output of the last forward pass.
func (p *pass) backward(m, gradient *model, delta float32) {
	h, g := &m.heads[p.head], &gradient.heads[p.head]
	*g.outputBias += delta
	clear(p.third.delta)
	for _, s := range p.third.on {
		g.output[s.row] += delta * s.value
		p.third.delta[s.row] = delta * h.output[s.row]
	}
	p.third.addGradient(&g.third, p.second.on)
	p.second.takeDelta(&h.third, p.third.delta)
	p.second.addGradient(&g.second, p.first.on)
	p.first.takeDelta(&h.second, p.second.delta)
	for _, s := range p.first.on {
		p.first.delta[s.row] += p.penalty
	}
	p.first.addGradient(&gradient.first, p.inputs)
}

// takeDelta takes the units' part of the next layer's delta.
func (u *units) takeDelta(next *layer, delta []float32) {
	clear(u.delta)
	next.project(u.on, delta, u.delta)
}

// always is an input that is always 1, so that a bias can be treated as a row of weights.
var always = []signal{{0, 1}}

// addGradient adds the units' delta to the gradient of their layer.
func (u *units) addGradient(gradient *layer, inputs []signal) {
	for _, s := range u.on {
		if s.value == maxUnit {
			u.delta[s.row] = 0 // a clipped unit does not follow its sum
		}
	}
	matrix{gradient.bias, gradient.width}.scatter(always, u.delta)
	gradient.scatter(inputs, u.delta)
}
