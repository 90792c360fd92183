package learn

import "math"

// adam is the optimiser AdamW.
type adam struct {
	decay        float32
	mean, square []float32 // running, of each weight's gradient
	steps        int
}

func newAdam(weights int, decay float64) *adam {
	return &adam{decay: float32(decay), mean: make([]float32, weights), square: make([]float32, weights)}
}

// step moves the weights against the gradient, and clears that.
func (a *adam) step(weights, gradient []float32, rate float64) {
	const (
		meanMemory, squareMemory = 0.9, 0.995
		// warmUp is the steps over which the rate rises, while the running means know too little.
		warmUp = 300
		// tiny keeps the means of a weight that no example touches from becoming denormal, which is slow.
		tiny = 1e-6
	)
	a.steps++
	stride := float32(rate * min(float64(a.steps)/warmUp, 1))
	kept := 1 - stride*a.decay
	for i, g := range gradient {
		mean := meanMemory*a.mean[i] + (1-meanMemory)*g + tiny*tiny
		square := squareMemory*a.square[i] + (1-squareMemory)*g*g + tiny
		w := kept*weights[i] - stride*mean/float32(math.Sqrt(float64(square)))
		if w > maxWeight { // min and max mind NaN, and cost more
			w = maxWeight
		} else if w < -maxWeight {
			w = -maxWeight
		}
		weights[i], a.mean[i], a.square[i] = w, mean, square
	}
	clear(gradient)
}
