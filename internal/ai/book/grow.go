package book

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/ai/opening"
	"dam/internal/game"
)

// The book grows by drop-out expansion. A line costs a little for each move, and more for what that move
// gives up against the best one. The leaf at the end of the cheapest line is opened next, so good lines
// grow long, and a weak one drops out until the others have become as costly. The lines that
// people play whatever the engine thinks of them, the named and the drawn openings, cost less.

const (
	// fullWidth is the plies after which the book has every position.
	fullWidth = 3
	// moveCost is what a move that gives up nothing costs, in the unit of a score.
	moveCost = 3
	// decisive is the lead at which an opening is over.
	decisive = eval.Man
	// glance divides the nodes of a first search, which is enough if it finds that the move to the leaf has left its side so plainly behind.
	glance = 10
	plain  = eval.Man / 2

	never = math.MaxInt32
)

// fixedCosts returns what it costs to move to each position of a drawn or a named opening, whatever that gives up.
func fixedCosts(v game.Variant) map[game.Position]int {
	all := map[game.Position]int{}
	set := func(openings []*game.History, cost int) {
		for _, h := range openings {
			for ply := range h.Len() {
				all[h.At(ply+1)] = cost
			}
		}
	}
	set(opening.All(v), moveCost)
	set(opening.Named(v), 0)
	return all
}

// ErrComplete reports a book in which no line is worth following any further.
var ErrComplete = errors.New("book: every line has reached its end")

// Grow opens one more position. The result depends only on the graph and on the searcher's evaluation,
// so it is the same however often the growing is stopped. After an error, the graph must not be used.
func (g *Graph) Grow(ctx context.Context, s *ai.Searcher) (err error) {
	e := g.nextToOpen()
	if e == nil {
		return ErrComplete
	}
	s.Forget()
	for _, leaf := range g.open(e) {
		if leaf.searched, err = search(ctx, s, leaf.position, g.nodes/glance+1); err == nil && leaf.searched < plain {
			leaf.searched, err = search(ctx, s, leaf.position, g.nodes)
		}
		if err != nil {
			return err
		}
	}
	g.backUp()
	return nil
}

func search(ctx context.Context, s *ai.Searcher, p game.Position, nodes uint64) (eval.Score, error) {
	if !p.CanMove() {
		return -eval.Win, nil
	}
	found, err := s.Analyse(ctx, game.NewHistory(p), nil, ai.Limits{Nodes: nodes})
	return found.Score, err
}

func (g *Graph) nextToOpen() *entry {
	for _, e := range g.all {
		if e.choices <= fullWidth && e.canOpen() {
			return e
		}
	}
	e := g.all[0]
	if e.cost == never {
		return nil
	}
	for e.branches != nil {
		e = slices.MinFunc(e.branches, func(x, y branch) int { return cmp.Compare(e.costBy(x), e.costBy(y)) }).to
	}
	return e
}

// costBy returns the cost of the cheapest line that begins with one of the entry's branches.
func (e *entry) costBy(next branch) int {
	if next.to.cost == never || len(e.branches) == 1 {
		return next.to.cost
	}
	if next.to.hasFixedCost {
		return next.to.fixedCost + next.to.cost
	}
	givenUp := int(e.score + next.to.score)
	return moveCost + givenUp + next.to.cost
}

// backUp gives every entry its score and its cost, from those of the leaves.
func (g *Graph) backUp() {
	done := make([]bool, len(g.all))
	var visit func(*entry)
	visit = func(e *entry) {
		if done[e.number] {
			return
		}
		done[e.number] = true
		for _, next := range e.branches {
			visit(next.to)
		}
		e.settle()
	}
	visit(g.all[0])
}

// settle needs the entry's branches to be settled.
func (e *entry) settle() {
	e.score, e.cost = e.searched, never
	if e.branches == nil {
		if max(e.score, -e.score) < decisive && e.canOpen() {
			e.cost = 0
		}
		return
	}
	e.score = -eval.Win
	for _, next := range e.branches {
		e.score = max(e.score, -next.to.score)
	}
	for _, next := range e.branches {
		e.cost = min(e.cost, e.costBy(next))
	}
}
