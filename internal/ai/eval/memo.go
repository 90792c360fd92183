package eval

import "dam/internal/game"

// Memo remembers a slow evaluator's latest scores, since a search comes to the
// same positions again and again. Unlike other evaluators, it serves one search at a time.
type Memo struct {
	// An entry is a position's hash with the score in its low 16 bits. Those bits of the hash are the index.
	entries [1 << 16]uint64
	// layers go by a net's number of blocks, and by the side to move, since the input is turned with it.
	layers [mostFirstUnits / blockUnits][2]firstLayer

	evaluator Evaluator
	nets      netEvaluator // the same, if it is one
	byLayers  netScorer
}

// netScorer gives what [Net.Evaluate] does.
type netScorer func(*Net, game.Position) Score

// netEvaluator leaves each position to a net.
type netEvaluator interface {
	evaluateBy(netScorer, game.Position) Score
}

// NewMemo returns an evaluator that gives the same scores as e.
func NewMemo(e Evaluator) *Memo {
	nets, _ := e.(netEvaluator)
	m := &Memo{evaluator: e, nets: nets}
	m.byLayers = func(n *Net, p game.Position) Score {
		return m.layers[n.Shape.FirstUnits/blockUnits-1][p.Turn()&1].evaluate(n, p)
	}
	return m
}

// Evaluate implements [Evaluator].
func (m *Memo) Evaluate(p game.Position) Score {
	hash := p.Hash()
	entry := &m.entries[uint16(hash)]
	if *entry>>16 != hash>>16 {
		*entry = hash>>16<<16 | uint64(uint16(m.evaluate(p)))
	}
	return Score(int16(*entry))
}

func (m *Memo) evaluate(p game.Position) Score {
	if m.nets == nil {
		return m.evaluator.Evaluate(p)
	}
	return m.nets.evaluateBy(m.byLayers, p)
}
