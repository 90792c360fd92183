package opponent

import (
	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
)

// Searchers can search as any opponent, one search at a time. Each evaluation
// has a searcher to itself, since what one remembers would mislead the other.
type Searchers struct {
	classic, learned *ai.Searcher
}

// NewSearchers returns searchers with the four levels' evaluation and with Mester's.
func NewSearchers(classic, learned eval.Evaluator, endings *endgame.Library) *Searchers {
	return &Searchers{ai.NewSearcher(classic, endings), ai.NewSearcher(eval.NewMemo(learned), endings)}
}

// For returns the searcher that has an opponent's evaluation.
func (s *Searchers) For(o Opponent) *ai.Searcher {
	if o.Learned {
		return s.learned
	}
	return s.classic
}

// Learned returns the searcher that has Mester's evaluation.
func (s *Searchers) Learned() *ai.Searcher { return s.learned }

// Forget makes the next search independent of all before it.
func (s *Searchers) Forget() {
	s.classic.Forget()
	s.learned.Forget()
}
