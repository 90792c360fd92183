package book

import (
	"cmp"
	"slices"

	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Graph is a book with all that it takes to grow it. The engine has searched the positions at its edge,
// and their scores are backed up to the others.
type Graph struct {
	nodes uint64 // of the search that scores a leaf
	// all has the entries in the order that they were added, and so the start first.
	all        []*entry
	byPosition map[game.Position]*entry
	steps      []step
	fixedCosts map[game.Position]int
}

// step is a leaf that was opened, which gave it branches, and the leaves that this added.
type step struct {
	opened *entry
	leaves []*entry
}

// entry is a position, however it is reached. One without branches is a leaf.
type entry struct {
	position game.Position
	number   int // its place in [Graph.all]
	// choices counts the moves that were not forced, on the way by which it was first reached.
	choices  int
	branches []branch
	// searched is what the engine made of it as a leaf, and score is what the book makes of it now.
	searched, score eval.Score
	// cost is that of the cheapest way on to a leaf that is worth opening.
	cost int
	// fixedCost is that of a move to it, if it has one.
	fixedCost    int
	hasFixedCost bool
}

type branch struct {
	move game.Move
	to   *entry
}

// NewGraph returns a graph with no moves yet, whose leaves will each get a search of so many nodes.
func NewGraph(v game.Variant, nodes uint64) *Graph {
	g := &Graph{nodes: nodes, fixedCosts: fixedCosts(v), byPosition: map[game.Position]*entry{}}
	g.add(game.Start(v), 0)
	return g
}

// Variant returns the book's rules.
func (g *Graph) Variant() game.Variant { return g.all[0].position.Variant() }

// Nodes returns the size of the search that scores a leaf.
func (g *Graph) Nodes() uint64 { return g.nodes }

// Len returns the number of positions that have a choice of moves, and a score for each.
func (g *Graph) Len() int { return len(g.steps) }

// Book returns what play needs of the graph, which takes far less memory.
func (g *Graph) Book() Book {
	b := Book{moves: map[game.Position][]Move{}}
	for _, e := range g.all {
		if e.isOpen() {
			b.moves[e.position] = e.scoredMoves()
		}
	}
	return b
}

// scoredMoves returns the entry's moves, the best first.
func (e *entry) scoredMoves() []Move {
	moves := make([]Move, len(e.branches))
	for i, next := range e.branches {
		moves[i] = Move{next.move, -next.to.score, next.to.isOpen()}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(b.Score, a.Score) })
	return moves
}

// isOpen reports whether the entry's next choice has been scored. Forced moves that end at a leaf are no more than that leaf.
func (e *entry) isOpen() bool {
	for len(e.branches) == 1 {
		e = e.branches[0].to
	}
	return e.branches != nil
}

// open gives a leaf its branches, and returns the new leaves, which have no scores yet.
func (g *Graph) open(e *entry) (leaves []*entry) {
	known := len(g.all)
	moves := movesIn(e.position, new(game.MoveBuffer))
	e.branches = slices.Grow(e.branches, len(moves))
	for _, m := range moves {
		e.branches = append(e.branches, branch{m, g.add(e.position.Play(m), e.choices+1)})
	}
	for _, added := range g.all[known:] {
		if added.branches == nil {
			leaves = append(leaves, added)
		}
	}
	g.steps = append(g.steps, step{e, leaves})
	return leaves
}

// add returns a position's entry. A new one is followed through its forced moves, which need no search.
func (g *Graph) add(p game.Position, choices int) *entry {
	if e := g.byPosition[p]; e != nil {
		return e
	}
	e := &entry{position: p, number: len(g.all), choices: choices}
	e.fixedCost, e.hasFixedCost = g.fixedCosts[p]
	g.all, g.byPosition[p] = append(g.all, e), e
	if moves := movesIn(p, new(game.MoveBuffer)); len(moves) == 1 {
		e.branches = []branch{{moves[0], g.add(p.Play(moves[0]), choices)}}
	}
	return e
}

// movesIn returns the moves by which a book can go on from a position, in an order that does not depend on the generator's.
// A book ends at the first king. So no position in it can come back, and no score depends on the way to it.
func movesIn(p game.Position, buffer *game.MoveBuffer) []game.Move {
	if p.Kings() != 0 {
		return nil
	}
	moves := p.AppendMoves(buffer[:0])
	slices.Sort(moves)
	return moves
}

// canOpen reports whether the entry is a leaf that has moves to go on by.
func (e *entry) canOpen() bool {
	return e.branches == nil && e.position.Kings() == 0 && e.position.CanMove()
}
