package puzzle

import (
	"context"
	"slices"

	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/wire"
)

// Task is a puzzle as a [drill.Task].
type Task struct {
	Puzzle
	// Engine refutes the wrong moves, unless Memory has them from another player.
	Engine compute.Engine
	Memory coach.Memory
}

// Judge implements [drill.Task].
func (t Task) Judge(ctx context.Context, h *game.History, m game.Move) (drill.Verdict, error) {
	rest, err := t.Solution(ctx, h)
	if err != nil {
		return drill.Verdict{}, err
	}
	switch isRight, isLast := t.Check(h.Len(), m); {
	case isRight && isLast:
		return drill.Verdict{Phase: drill.Solved}, nil
	case isRight:
		return drill.Verdict{Then: rest[1:2]}, nil
	default:
		return drill.Refute(ctx, t.Engine, t.Memory, h, m)
	}
}

// Solution implements [drill.Task]. A link with other moves than the puzzle's is forged.
func (t Task) Solution(_ context.Context, h *game.History) ([]game.Move, error) {
	moves := t.Puzzle.Solution.Moves()
	if h.Len() >= len(moves) || !slices.Equal(h.Moves(), moves[:h.Len()]) {
		return nil, wire.ErrBadLink
	}
	return moves[h.Len():], nil
}
