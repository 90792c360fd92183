package fair

import (
	"context"
	"sync"
)

// Background is a queue for work that outlasts the request that asks for it.
type Background[Tool any] struct {
	*Queue[Tool]
	// added has room for every turn that the queue can hold.
	added chan func(context.Context)
}

// NewBackground is like [NewQueue]. No work is done until [Background.Run].
func NewBackground[Tool any](tools []Tool, maxWaiting int) *Background[Tool] {
	return &Background[Tool]{NewQueue(tools, maxWaiting), make(chan func(context.Context), len(tools)+maxWaiting)}
}

// Add gives work a turn, or fails with [ErrBusy]. The work gets the context of [Background.Run].
func (b *Background[Tool]) Add(a Asker, work func(context.Context, Tool)) (*Turn[Tool], error) {
	t, err := b.join(a)
	if err == nil {
		b.added <- func(ctx context.Context) {
			_ = t.do(ctx, func(tool Tool) { work(ctx, tool) }) // it fails only as the server stops
		}
	}
	return t, err
}

// Run does the work until ctx ends, and waits for what has begun.
func (b *Background[Tool]) Run(ctx context.Context) {
	var turns sync.WaitGroup
	defer turns.Wait()
	for {
		select {
		case <-ctx.Done():
			return
		case take := <-b.added:
			turns.Go(func() { take(ctx) })
		}
	}
}
