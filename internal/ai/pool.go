package ai

import (
	"context"
	"errors"
	"time"

	"dam/internal/ai/endgame"
	"dam/internal/game"
)

// ErrBusy reports that too many searches are waiting already.
var ErrBusy = errors.New("ai: too many searches are waiting")

// PoolConfig describes a [Pool].
type PoolConfig struct {
	Cores      int
	MaxWaiting int // searches in each lane
	Endings    *endgame.Library
}

// Pool shares the cores between all the searches of a server. It is safe for concurrent use.
//
// The lower levels take milliseconds, and have a lane of their own so that they
// never wait behind Ekspert. Searches that use all the time they are given
// share the other lane, and work in the background runs only when that has room.
type Pool struct {
	quick, timed *lane
}

// NewPool returns a pool that runs one timed search on each core.
func NewPool(c PoolConfig) *Pool { return &Pool{newLane(c), newLane(c)} }

// Reply returns the computer's move. Waiting counts against the thinking time.
func (p *Pool) Reply(ctx context.Context, req Request) (Result, error) {
	choose := func(s *Searcher, limits Limits) (Result, error) { return s.Choose(ctx, req, limits) }
	if req.Level == Expert && len(req.History.Position().AppendMoves(nil)) > 1 {
		if !req.Hurry {
			return p.share(ctx, req.Level.ThinkTime(), choose)
		}
		result, err := p.share(ctx, HurriedTime, choose)
		result.Rushed = !result.Exact && !result.Score.isDecided()
		return result, err
	}
	// Equal times make this lane first come, first served.
	t, err := p.quick.enter(ctx, Hard.ThinkTime())
	if err != nil {
		return Result{}, err
	}
	defer t.leave()
	var limits Limits
	if req.Level == Hard {
		limits.Deadline = t.deadline
	}
	result, err := choose(t.searcher, limits)
	result.Took = time.Since(t.began)
	return result, err
}

// Hint returns a good move among the given ones.
func (p *Pool) Hint(ctx context.Context, h *game.History, among []game.Move) (Result, error) {
	return p.share(ctx, HintTime, func(s *Searcher, limits Limits) (Result, error) {
		return s.Choose(ctx, Request{History: h, Level: Expert, Among: among}, limits)
	})
}

// Analyse is [Searcher.Analyse] within the time of a hint.
func (p *Pool) Analyse(ctx context.Context, h *game.History, among []game.Move, limits Limits) (Result, error) {
	return p.share(ctx, HintTime, func(s *Searcher, shared Limits) (Result, error) {
		limits.Poll = shared.Poll
		return s.Analyse(ctx, h, among, limits)
	})
}

// share runs a search for its fair share of the thinking time.
func (p *Pool) share(ctx context.Context, thinkTime time.Duration, search func(*Searcher, Limits) (Result, error)) (Result, error) {
	t, err := p.timed.enter(ctx, thinkTime)
	if err != nil {
		return Result{}, err
	}
	defer t.leave()
	timedOut := false
	limits := Limits{Poll: func() bool {
		timedOut = timedOut || time.Now().After(t.end())
		return !timedOut
	}}
	var result Result
	GiveWay(func() { result, err = search(t.searcher, limits) })
	result.Took = time.Since(t.began)
	// Losing a little time is not worth a word.
	result.Rushed = timedOut && result.Took < thinkTime*4/5
	return result, err
}

// Yield blocks for as long as the players' searches need every core, or until ctx ends.
func (p *Pool) Yield(ctx context.Context) { p.timed.awaitRoom(ctx) }

// Load returns the number of searches that are running, and that are waiting to.
func (p *Pool) Load() (running, waiting int) {
	for _, l := range [...]*lane{p.quick, p.timed} {
		r, w := l.load()
		running, waiting = running+r, waiting+w
	}
	return running, waiting
}
