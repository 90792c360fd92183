package learn

import (
	"context"
	"math/rand/v2"

	"dam/internal/ai/eval"
)

// stepExamples returns how many examples make one step of the optimiser. A step of a large net costs more.
func stepExamples(s eval.Shape) int {
	if s == eval.Large {
		return 4096
	}
	return 1024
}

// FitSettings says how a net is fitted.
type FitSettings struct {
	// Epochs is the passes over the examples.
	Epochs int
	// Rate is the first steps' size. It falls evenly to 0.
	Rate float64
	// Decay pulls the weights towards 0, which matters while examples are few.
	Decay float64
	// ActivityPenalty is what the loss grows by for each first unit's output. It keeps most of them off, and so the net fast.
	ActivityPenalty float32
}

// Fit returns a net that foretells the examples' points better, by the squared error. It shuffles them.
func Fit(ctx context.Context, start *eval.Net, examples []Example, settings FitSettings) (*eval.Net, error) {
	m, gradient, p := modelOf(start), newModel(start.Shape), newPass(start.Shape)
	optimiser, step := newAdam(len(m.weights), settings.Decay), stepExamples(start.Shape)
	p.penalty = settings.ActivityPenalty
	dice := rand.New(rand.NewPCG(uint64(len(examples)), 0))
	total := settings.Epochs * len(examples)
	for seen := range total {
		i := seen % len(examples)
		if i == 0 {
			dice.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		}
		e := &examples[i]
		points := e.foretold(p.forward(m, e.Position))
		p.backward(m, gradient, float32((points-float64(e.Points))*(4*points*(1-points))))
		if (seen+1)%step == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			optimiser.step(m.weights, gradient.weights, settings.Rate*float64(total-seen)/float64(total))
		}
	}
	return m.net(), nil
}

// foretold returns the points that a net's output stands for.
func (e *Example) foretold(output float32) float64 {
	return expected(float64(eval.Material(e.Position)) + float64(output)*float64(eval.NetScore))
}

// Loss returns the mean of the squares by which a net misses the examples' points.
func Loss(n *eval.Net, examples []Example) (loss float64) {
	m, p := modelOf(n), newPass(n.Shape)
	for _, e := range examples {
		miss := e.foretold(p.forward(m, e.Position)) - float64(e.Points)
		loss += miss * miss / float64(len(examples))
	}
	return loss
}
