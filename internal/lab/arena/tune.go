package arena

import (
	"math"
	"slices"

	"dam/internal/ai/eval"
)

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// ScoreSlope returns the k for which 1/(1+e^(-k·score)) best foretells the
// points from the search's score, in games that are not yet as good as decided.
func ScoreSlope(samples []Sample) float64 {
	const undecided = 3 * eval.Man
	return fitSlope(samples, func(s Sample) eval.Score {
		if max(s.Score, -s.Score) > undecided {
			return 0
		}
		return s.Score
	})
}

// ManSlope is like [ScoreSlope] for a lead in men, before there are kings. Tuning
// with it keeps the weights in hundredths of a man; with a slope that followed
// the scores, they would grow from one round to the next.
func ManSlope(samples []Sample) float64 {
	return fitSlope(samples, func(s Sample) eval.Score {
		if s.Position.Kings() != 0 {
			return 0
		}
		return eval.Material(s.Position)
	})
}

// fitSlope finds the most likely slope by bisection. A sample that measures 0 is ignored.
func fitSlope(samples []Sample, measure func(Sample) eval.Score) float64 {
	low, high := 0.0, 0.1
	for range 24 {
		k, gradient := (low+high)/2, 0.0
		for _, s := range samples {
			score := float64(measure(s))
			gradient += (logistic(k*score) - s.Points) * score
		}
		if gradient > 0 {
			high = k
		} else {
			low = k
		}
	}
	return low
}

type term struct {
	index  int32
	amount float32
}

// example is a sample as the tuner needs it.
type example struct {
	terms            []term
	material, target float64
}

const (
	batchSize    = 2048
	learningRate = 0.4
	// shrinkage pulls the weights that few positions speak for towards zero.
	shrinkage = 1e-6
	// These two are not tuned. Self-play ends where the tables begin, so it says
	// little about what the levels without tables need to finish a game.
	trade   = 24
	closing = 3
)

// Tune fits weights so that the evaluation foretells each sample's points and
// its search score, half and half. It lowers the squared error by RMSProp. Log
// loss would let the drawn endings with a huge lead in material bend every weight.
func Tune(start *eval.Weights, samples []Sample, epochs int) *eval.Weights {
	slope := ManSlope(samples)
	examples := make([]example, len(samples))
	for i, s := range samples {
		e := &examples[i]
		e.material, e.target = float64(eval.Material(s.Position)), (s.Points+logistic(slope*float64(s.Score)))/2
		eval.Terms(s.Position, func(index int, amount float32) { e.terms = append(e.terms, term{int32(index), amount}) })
	}
	weights, spread := make([]float64, len(start)), make([]float64, len(start))
	for i, w := range start {
		weights[i] = float64(w)
	}
	for epoch := range epochs {
		rate := learningRate * float64(epochs-epoch) / float64(epochs)
		for batch := range slices.Chunk(examples, batchSize) {
			for i, g := range gradient(weights, batch, slope) {
				spread[i] += (g*g - spread[i]) / 100
				weights[i] -= rate * g / (math.Sqrt(spread[i]) + 1e-5)
			}
			constrain(weights)
		}
	}
	var tuned eval.Weights
	for i, w := range weights {
		tuned[i] = eval.Score(math.Round(w))
	}
	tuned[eval.TradeWeight] = trade
	return &tuned
}

func gradient(weights []float64, batch []example, slope float64) []float64 {
	gradient := make([]float64, len(weights))
	for i, w := range weights {
		gradient[i] = shrinkage * w
	}
	for _, e := range batch {
		score := e.material
		for _, t := range e.terms {
			score += weights[t.index] * float64(t.amount)
		}
		chance := logistic(slope * score)
		miss := (chance - e.target) * 4 * chance * (1 - chance) / float64(len(batch))
		for _, t := range e.terms {
			gradient[t.index] += miss * float64(t.amount)
		}
	}
	return gradient
}

// constrain keeps each section's mean at zero, so that a man and a king keep their stated worth.
func constrain(weights []float64) {
	// With all of the trade term in the fit, the squares' weights would cancel it.
	weights[eval.TradeWeight], weights[eval.ClosingWeight] = trade/2, closing
	holdCentre(weights)
	for _, section := range eval.Sections {
		part := weights[section.From:section.To]
		if len(part) == 1 {
			continue
		}
		mean := 0.0
		for _, w := range part {
			mean += w / float64(len(part))
		}
		for i := range part {
			part[i] -= mean
		}
	}
}
