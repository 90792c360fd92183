package mine

import (
	"context"
	"math"
	"slices"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/opponent"
)

// The parts of a starting rating. They are guesses at what people find hard, which their tries then correct.
const (
	easiest       = 440
	forEachMove   = 70  // of the solver's, after the first
	forEachChoice = 12  // that the solver has at the start
	forEachPair   = 10  // of pieces on the board
	forRestraint  = 150 // a first move that does not capture more than every other
	forSacrifice  = 130 // a solution that gives a piece away
	forEachLevel  = 270 // that fails
	// A level that errs on purpose gets this many tries, and counts by the share that it fails.
	tries = 12
	// expertNodes stands in for Ekspert's time, so that a rating is the same on every machine.
	expertNodes = 20_000
)

// rate estimates a puzzle's rating from the levels that fail to solve it.
func (m *miner) rate(ctx context.Context, solution *game.History, sacrifices bool) (int, error) {
	start, first := solution.At(0), solution.Moves()[0]
	rating := float64(easiest + forEachMove*(solution.Len()/2) + forEachChoice*len(start.AppendMoves(nil)) + forEachPair*(start.Occupied().Count()/2))
	if slices.ContainsFunc(start.AppendMoves(nil), func(m game.Move) bool { return m != first && m.Captured().Count() >= first.Captured().Count() }) {
		rating += forRestraint
	}
	if sacrifices {
		rating += forSacrifice
	}
	for _, level := range opponent.Numbered {
		style, n := level.Opponent().Style, tries
		if style.Noise == 0 {
			style.Nodes, n = expertNodes, 1
			m.levels.Forget()
		}
		for seed := range uint64(n) {
			solved, err := m.solves(ctx, solution, style, seed)
			if err != nil {
				return 0, err
			}
			if !solved {
				rating += forEachLevel / float64(n)
			}
		}
	}
	return 10 * int(math.Round(rating/10)), nil
}

func (m *miner) solves(ctx context.Context, solution *game.History, style ai.Style, seed uint64) (bool, error) {
	for ply := 0; ply < solution.Len(); ply += 2 {
		found, err := m.levels.Choose(ctx, ai.Request{History: solution.Slice(0, ply), Style: style, Seed: seed}, ai.Limits{})
		if err != nil || found.Move != solution.Paths()[ply].Move() && !solution.At(ply).Wins(found.Move) {
			return false, err
		}
	}
	return true, nil
}
