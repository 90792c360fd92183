package ai

import (
	"context"
	"time"

	"dam/internal/game"
)

// Pool bounds the number of searches that run at once. It is safe for concurrent use.
type Pool struct {
	searchers chan *Searcher
}

// NewPool returns a pool that runs one search on each of the given cores.
func NewPool(cores int) *Pool {
	p := &Pool{searchers: make(chan *Searcher, cores)}
	for range cores {
		p.searchers <- NewSearcher()
	}
	return p
}

// Reply returns the computer's move. Waiting counts against the thinking time.
func (p *Pool) Reply(ctx context.Context, req Request) (Result, error) {
	return p.search(ctx, req, req.Level.ThinkTime())
}

// Hint returns a good move among the given ones.
func (p *Pool) Hint(ctx context.Context, h *game.History, among []game.Move) (Result, error) {
	return p.search(ctx, Request{History: h, Level: Expert, Among: among}, HintTime)
}

func (p *Pool) search(ctx context.Context, req Request, thinkTime time.Duration) (Result, error) {
	var limits Limits
	if thinkTime != 0 {
		limits.Deadline = time.Now().Add(thinkTime)
	}
	select {
	case s := <-p.searchers:
		defer func() { p.searchers <- s }()
		return s.Choose(ctx, req, limits)
	case <-ctx.Done():
		return Result{}, ctx.Err()
	}
}
