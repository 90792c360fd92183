package eval

import "dam/internal/game"

// Memo remembers a slow evaluator's latest scores, since a search comes to the
// same positions again and again. Unlike other evaluators, it serves one search at a time.
type Memo struct {
	evaluator Evaluator
	// An entry is a position's hash with the score in its low 16 bits. Those bits of the hash are the index.
	entries [1 << 16]uint64
}

// NewMemo returns an evaluator that gives the same scores as e.
func NewMemo(e Evaluator) *Memo { return &Memo{evaluator: e} }

// Evaluate implements [Evaluator].
func (m *Memo) Evaluate(p game.Position) Score {
	hash := p.Hash()
	entry := &m.entries[uint16(hash)]
	if *entry>>16 != hash>>16 {
		*entry = hash>>16<<16 | uint64(uint16(m.evaluator.Evaluate(p)))
	}
	return Score(int16(*entry))
}
