package mistake

import (
	"context"
	"errors"
	"slices"

	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/match"
)

const (
	// fromOneGame is the most mistakes that a game gives.
	fromOneGame = 3
	// A good move costs less than goodWithin of the winning chances, which is where the coach calls it a
	// mistake. The answer is clear if the best of the other moves is clearBy behind the worst good one.
	goodWithin, clearBy = 0.15, 0.15
)

// Examine goes through one side's moves as a review does. It returns the number of
// blunders, and as puzzles those with a clear answer, first the ones with the fewest good moves.
func Examine(ctx context.Context, c coach.Coach, s match.Sheet, side game.Side) (blunders int, found []Mistake, _ error) {
	for v, err := range c.Review(ctx, s, side) {
		if err == nil && v.Grade == coach.Blunder {
			blunders++
			var m *Mistake
			m, err = puzzleOf(ctx, c, s.History.At(v.Ply-1), v)
			if m != nil {
				found = append(found, *m)
			}
		}
		if err != nil && !errors.Is(err, coach.ErrTangled) {
			return 0, nil, err
		}
	}
	slices.SortStableFunc(found, func(a, b Mistake) int { return len(a.Good) - len(b.Good) })
	return blunders, found[:min(len(found), fromOneGame)], nil
}

// puzzleOf weighs every move in the position of a blunder. It returns nil unless the answer is clear.
func puzzleOf(ctx context.Context, c coach.Coach, p game.Position, v coach.Verdict) (*Mistake, error) {
	if !v.Fault.IsConcrete() {
		return nil, nil
	}
	chances, best := map[game.Move]float64{}, -1.0
	for _, move := range p.AppendMoves(nil) {
		var err error
		if chances[move], err = c.ChancesAfter(ctx, game.NewHistory(p), move); err != nil {
			return nil, err
		}
		best = max(best, chances[move])
	}

	m := &Mistake{Best: game.NewHistory(p), Merit: v.Merit, Played: v.Played.Moves[0], Fault: v.Fault}
	worstGood, bestBad := best, -1.0
	for _, move := range p.AppendMoves(nil) {
		if best-chances[move] < goodWithin {
			m.Good, worstGood = append(m.Good, move), min(worstGood, chances[move])
		} else {
			bestBad = max(bestBad, chances[move])
		}
	}
	if worstGood-bestBad < clearBy || slices.Contains(m.Good, m.Played) || !slices.Contains(m.Good, v.Better.Moves[0]) {
		return nil, nil
	}
	for _, move := range v.Better.Moves {
		m.Best.PlayMove(move)
	}
	return m, nil
}
