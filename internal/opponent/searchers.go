package opponent

import (
	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
)

// Searchers can search as any opponent, one search at a time. Each evaluation
// has a searcher to itself, since what one remembers would mislead another.
type Searchers struct {
	classic, small, master *ai.Searcher
}

// NewSearchers returns searchers with the four levels' evaluation, with the small nets and with Mester's.
func NewSearchers(classic, small, master eval.Evaluator, endings *endgame.Library) *Searchers {
	return &Searchers{ai.NewSearcher(classic, endings), ai.NewSearcher(eval.NewMemo(small), endings), ai.NewSearcher(eval.NewMemo(master), endings)}
}

// For returns the searcher that has an opponent's evaluation.
func (s *Searchers) For(o Opponent) *ai.Searcher {
	if o.HasNet {
		return s.master
	}
	return s.classic
}

// Small returns the searcher that has the small nets.
func (s *Searchers) Small() *ai.Searcher { return s.small }

// Forget makes the next search independent of all before it.
func (s *Searchers) Forget() {
	s.classic.Forget()
	s.small.Forget()
	s.master.Forget()
}
