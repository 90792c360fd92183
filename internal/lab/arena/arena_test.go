package arena

import (
	"math"
	"testing"

	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

func TestStanding(t *testing.T) {
	for standing, want := range map[Standing]string{
		{Wins: 120, Draws: 60, Losses: 20}: "120 wins, 60 draws, 20 losses: 75.0%, Elo +191 ± 43",
		{Draws: 4}:                         "0 wins, 4 draws, 0 losses: 50.0%, Elo +0 ± 0",
		{Losses: 2}:                        "0 wins, 0 draws, 2 losses: 0.0%, too one-sided for an Elo figure",
	} {
		if standing.String() != want {
			t.Errorf("%v, want %s", standing, want)
		}
	}
}

func TestScoreSlopeFindsTheCurveBehindTheSamples(t *testing.T) {
	var samples []Sample
	for score := eval.Score(-300); score <= 300; score += 10 {
		samples = append(samples, Sample{Score: score, Points: logistic(0.012 * float64(score))})
	}
	if got := ScoreSlope(samples); math.Abs(got-0.012) > 1e-5 {
		t.Errorf("slope %v", got)
	}
}

func TestTuningLearnsFromSelfPlay(t *testing.T) {
	selfPlay := SelfPlay{Variant: game.English, Evaluator: eval.NewClassic(), Slip: Blind, Games: 60, Depth: 2, Workers: 2, Endings: endgametest.Small()}
	samples, err := selfPlay.Samples(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	slope := ManSlope(samples)
	miss := func(w *eval.Weights) (sum float64) {
		for _, s := range samples {
			sum += math.Pow(logistic(slope*score(w, s.Position))-s.Points, 2)
		}
		return sum
	}
	if before, after := miss(&eval.Weights{}), miss(Tune(&eval.Weights{}, samples, 30)); after > 0.95*before {
		t.Errorf("the squared error went from %.1f to %.1f", before, after)
	}
}

func score(w *eval.Weights, p game.Position) float64 {
	sum := float64(eval.Material(p))
	eval.Terms(p, func(i int, amount float32) { sum += float64(w[i]) * float64(amount) })
	return sum
}

func TestTheTunerSeesTheEvaluationAsTheSearchDoes(t *testing.T) {
	classic, r := eval.NewClassic(), gametest.Rand(1)
	for _, v := range game.Variants {
		w := eval.TunedWeights(v)
		for range 1000 {
			if p := gametest.RandomPosition(r, v, game.MaxPieces); math.Abs(score(w, p)-float64(classic.Evaluate(p))) >= 2 {
				t.Fatalf("%v: the terms sum to %.1f, the evaluation is %d", p, score(w, p), classic.Evaluate(p))
			}
		}
	}
}
