package book

import (
	"context"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Choice is a move that [Book.Choose] can return where there is more than one, with a shortest game that leads up to it.
type Choice struct {
	Move
	After *game.History
}

// Survey is a book's size.
type Survey struct {
	// Leaves is the number of positions at its edge.
	Leaves int
	// Plies is the length of the shortest way to its furthest position.
	Plies   int
	Choices []Choice
}

// Survey walks through the whole book, breadth first.
func (g *Graph) Survey() (s Survey) {
	b, start := g.Book(), g.all[0].position
	queue, seen := []*game.History{game.NewHistory(start)}, map[game.Position]bool{start: true}
	for ; len(queue) > 0; queue = queue[1:] {
		h := queue[0]
		e := g.byPosition[h.Position()]
		switch {
		case e.branches == nil:
			s.Leaves++
		case len(e.branches) > 1:
			s.Plies = h.Len()
			for _, m := range b.playable(e.position) {
				s.Choices = append(s.Choices, Choice{m, h})
			}
		}
		for _, next := range e.branches {
			if !seen[next.to.position] {
				seen[next.to.position], queue = true, append(queue, h.After(e.position.PathOf(next.move)))
			}
		}
	}
	return s
}

// losing is how far behind a side must be for the check to call its game lost.
const losing = eval.Man / 2

// Finding is what a search makes of a choice, and of the best move in its place. Both are for the side that moves.
type Finding struct{ Score, Best eval.Score }

// Loses reports whether the choice leaves its side half a man behind, where the search has a move that does not.
func (f Finding) Loses() bool { return f.Score <= -losing && f.Best > -losing }

// Check searches a choice with so many nodes, and if it is not the search's own, the search's with as many.
func (c Choice) Check(ctx context.Context, s *ai.Searcher, nodes uint64) (Finding, error) {
	s.Forget()
	limits := ai.Limits{Nodes: nodes}
	best, err := s.Analyse(ctx, c.After, nil, limits)
	if err != nil || best.Move == c.Move.Move {
		return Finding{best.Score, best.Score}, err
	}
	own, err := s.Analyse(ctx, c.After, []game.Move{c.Move.Move}, limits)
	return Finding{own.Score, max(own.Score, best.Score)}, err
}
