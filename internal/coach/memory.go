package coach

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"dam/internal/ai/endgame"
	"dam/internal/game"
)

// commonPlies is how long most games are in positions that others have been in. Verdicts on so many moves take about 7 MB.
const commonPlies, rememberedMoves = 6, 10_000

// Memory has the latest verdicts on the first moves of games, and refutations of those of puzzles. Coaches with
// the same evaluation can share one, and say just what they would without it. It is safe for concurrent use.
// The zero Memory remembers nothing.
type Memory struct {
	verdicts    *lru.Cache[question, Verdict]
	refutations *lru.Cache[question, refutation]
}

// NewMemory returns an empty memory.
func NewMemory() Memory {
	verdicts, _ := lru.New[question, Verdict](rememberedMoves) // it fails only on a size below 1
	refutations, _ := lru.New[question, refutation](rememberedMoves)
	return Memory{verdicts, refutations}
}

// question is all that an answer depends on, apart from the evaluation, where no earlier position can come again.
type question struct {
	position game.Position
	move     game.Move
	ply      int
	nodes    uint64
	table    endgame.Table
}

// recall returns the answer about a move, and calls find for it unless it is remembered.
func recall[Answer any](ctx context.Context, known *lru.Cache[question, Answer], e *examination, m game.Move,
	find func(context.Context, game.Move) (Answer, error),
) (Answer, error) {
	if known == nil || e.h.Len() >= commonPlies || e.h.Quiet() > 0 || e.tactics.table == nil {
		return find(ctx, m)
	}
	q := question{e.h.Position(), m, e.h.Len(), e.Nodes, *e.tactics.table}
	if answer, ok := known.Get(q); ok {
		return answer, nil
	}
	answer, err := find(ctx, m)
	if err == nil {
		known.Add(q, answer)
	}
	return answer, err
}
