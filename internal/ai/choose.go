package ai

import (
	"context"
	"math/rand/v2"

	"dam/internal/game"
)

// Request asks for the computer's move.
type Request struct {
	History *game.History
	Level   Level
	// Seed and the position decide a level's deliberate errors, so asking again
	// gives the same move.
	Seed uint64
	// Among narrows the choice to these legal moves, if there are any.
	Among []game.Move
	// Hurry has a [Pool] give Ekspert only [HurriedTime].
	Hurry bool
}

// Choose returns the move that the level plays. The caller sets the limit on
// time, normally from [Level.ThinkTime]. A forced move needs no search.
func (s *Searcher) Choose(ctx context.Context, req Request, limits Limits) (Result, error) {
	moves, err := s.begin(ctx, req, limits)
	if err != nil {
		return Result{}, err
	}
	p, style := req.History.Position(), styles[req.Level]
	dice := rand.New(rand.NewPCG(req.Seed, p.Hash()))

	var result Result
	switch {
	case len(moves) == 1:
		result.Move = moves[0]
	case req.Level == Expert:
		result = s.analyse(req.History, moves)
	case style.randomPer != 0 && dice.IntN(style.randomPer) == 0:
		result.Move = moves[dice.IntN(len(moves))]
	case style.noise != 0:
		result = s.chooseWithNoise(p, moves, style, dice)
	default:
		result = s.deepen(p, moves, style.depth)
	}
	result.Nodes = s.nodes
	return result, ctx.Err()
}

// Analyse is like [Searcher.Choose] for Ekspert, but also judges a forced move.
func (s *Searcher) Analyse(ctx context.Context, h *game.History, among []game.Move, limits Limits) (Result, error) {
	moves, err := s.begin(ctx, Request{History: h, Among: among}, limits)
	if err != nil {
		return Result{}, err
	}
	result := s.analyse(h, moves)
	result.Nodes = s.nodes
	return result, ctx.Err()
}

// chooseWithNoise scores every move exactly and picks the best after blurring
// the scores. Proven results stay sharp, so the faster win is still preferred.
func (s *Searcher) chooseWithNoise(p game.Position, moves []game.Move, style style, dice *rand.Rand) Result {
	result, best := Result{Depth: style.depth}, -infinity
	for _, m := range moves {
		score := s.scoreMove(p, m, style.depth, -infinity)
		blurred := score
		if !score.isDecided() {
			blurred += Score(dice.IntN(2*int(style.noise)+1)) - style.noise
		}
		if blurred > best {
			best, result.Move, result.Score = blurred, m, score
		}
	}
	return result
}
