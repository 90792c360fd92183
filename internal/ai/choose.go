package ai

import (
	"context"
	"math/rand/v2"

	"dam/internal/game"
)

// Style is a way to choose a move: how far to look, and how often to err.
type Style struct {
	// Selective looks as far as the limits allow, and uses the ending tables. Depth, Noise and RandomPer are then ignored.
	Selective bool
	// Pruning is that of a selective style.
	Pruning Pruning
	// Variety is how much a selective style may give up in a game's first moves, so that it does not always open alike.
	Variety Score
	// Endings is the most pieces of the ending tables that a selective style uses.
	// With 0 it is four, which gives the same results whatever else has been built.
	Endings int
	// Depth is the plies to which every move is tried.
	Depth int
	// Noise is the most that is added to or taken from a move's score.
	Noise Score
	// RandomPer makes one move in so many a random one, unless it is 0.
	RandomPer int
	// Lapse replaces the style with a shallow search for a share of the moves, with the same Noise.
	Lapse Lapse
	// Nodes bounds the search whatever its limits are, unless it is 0. Unlike a
	// time, it ends the search at the same place on every machine.
	Nodes uint64
}

// Lapse makes a style err as people do, by searching only to Depth in Percent of its
// moves. At a depth of 0 it does not even see what the opponent can capture next.
type Lapse struct{ Percent, Depth int }

// Request asks for a move.
type Request struct {
	History *game.History
	Style   Style
	// Seed and the position decide a style's variety and deliberate errors, so
	// asking again gives the same move.
	Seed uint64
	// Among narrows the choice to these legal moves, if there are any.
	Among []game.Move
}

// Choose returns the move that the style plays. A forced move needs no search.
func (s *Searcher) Choose(ctx context.Context, req Request, limits Limits) (Result, error) {
	moves, err := s.begin(ctx, req, limits)
	if err != nil {
		return Result{}, err
	}
	p, style := req.History.Position(), req.Style
	dice := rand.New(rand.NewPCG(req.Seed, p.Hash()))
	if style.Lapse.Percent != 0 && dice.IntN(100) < style.Lapse.Percent {
		style = Style{Depth: style.Lapse.Depth, Noise: style.Noise}
	}

	var result Result
	switch {
	case len(moves) == 1:
		result.Move = moves[0]
	case style.Variety != 0 && isEarly(req.History):
		result = s.chooseWithVariety(p, moves, style.Variety, dice)
	case style.Selective:
		result = s.analyse(req.History, moves)
	case style.RandomPer != 0 && dice.IntN(style.RandomPer) == 0:
		result.Move = moves[dice.IntN(len(moves))]
	case style.Noise != 0:
		result = s.chooseWithNoise(p, moves, style, dice)
	default:
		result = s.searchFullWidth(p, moves, style.Depth)
	}
	result.Nodes = s.nodes
	return result, ctx.Err()
}

// Analyse is like [Searcher.Choose] in the selective style, but also judges a forced move.
func (s *Searcher) Analyse(ctx context.Context, h *game.History, among []game.Move, limits Limits) (Result, error) {
	return s.AnalyseWith(ctx, Request{History: h, Among: among}, limits)
}

// AnalyseWith is like [Searcher.Analyse], with the tables and the nodes of the request's style.
func (s *Searcher) AnalyseWith(ctx context.Context, req Request, limits Limits) (Result, error) {
	moves, err := s.begin(ctx, req, limits)
	if err != nil {
		return Result{}, err
	}
	result := s.analyse(req.History, moves)
	result.Nodes = s.nodes
	return result, ctx.Err()
}

// chooseWithNoise scores every move exactly and picks the best after blurring
// the scores. Proven results stay sharp, so the faster win is still preferred.
//
// Exact scores take many nodes. If half of the limit is not enough for them all,
// the other half goes to a plain search of whatever depth it can finish.
func (s *Searcher) chooseWithNoise(p game.Position, moves []game.Move, style Style, dice *rand.Rand) Result {
	limits := s.limits
	s.proceed(limits.within(limits.Nodes / 2))
	result, best := Result{Depth: style.Depth}, -infinity
	for _, m := range moves {
		score := s.scoreMove(p, m, style.Depth, -infinity)
		if s.stopped {
			s.proceed(limits)
			return s.searchFullWidth(p, moves, style.Depth)
		}
		blurred := score
		if !score.IsDecided() {
			blurred += Score(dice.IntN(2*int(style.Noise)+1)) - style.Noise
		}
		if blurred > best {
			best, result.Move, result.Score = blurred, m, score
		}
	}
	return result
}
