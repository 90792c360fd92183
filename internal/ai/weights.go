package ai

import "dam/internal/game"

var evaluators = [...]*Evaluator{
	game.Danish:  NewEvaluator(plainWeights()),
	game.English: NewEvaluator(plainWeights()),
}

// Evaluate returns the static score that every level gives a position.
func Evaluate(p game.Position) Score { return evaluators[p.Variant()].Evaluate(p) }

func plainWeights() *Weights {
	w := &Weights{Trade: 16, Closing: 2}
	for s := range game.Board.All {
		centre := Score(min(s.File(), 7-s.File(), s.Rank(), 7-s.Rank()))
		w.Man[s.Number()-1] = Phased{2 * centre, centre + 3*Score(s.Rank())}
		w.King[s.Number()-1] = Phased{3 * centre, 3 * centre}
	}
	for guards := range w.BackRow {
		w.BackRow[guards].Opening = 8 * Score(game.Bitboard(guards).Count())
	}
	return w
}
