package review

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/match"
	"dam/internal/opponent"
)

const (
	// cached and maxQueued bound the reviews in memory.
	cached    = 200
	maxQueued = 24
	// patience is how long a review goes on with nobody asking for it.
	patience = 30 * time.Second
)

// Report is a review as far as it has come.
type Report struct {
	Verdicts []coach.Verdict // in the order of the game; the caller must not change them
	Unjudged int             // moves that get no verdict, since their position is too tangled
	Moves    int             // that are looked at in all
}

// Done reports whether every move has been looked at.
func (r Report) Done() bool { return len(r.Verdicts)+r.Unjudged == r.Moves }

// Config is all that a [Reviewer] depends on.
type Config struct {
	Evaluator eval.Evaluator
	Endings   *endgame.Library
	// Nodes is the search for each move: [coach.NodesPerMove], except in tests.
	Nodes uint64
	// Yield is called often, and blocks to let live games go first.
	Yield func(context.Context)
	Now   func() time.Time
}

// Reviewer reviews one game at a time, in the background. It is safe for concurrent use.
type Reviewer struct {
	config Config
	queue  chan *job

	mu   sync.Mutex
	jobs *simplelru.LRU[string, *job]
}

type job struct {
	link    string
	report  Report
	askedAt time.Time
}

// NewReviewer returns a reviewer that waits for [Reviewer.Run].
func NewReviewer(config Config) *Reviewer {
	jobs, _ := simplelru.NewLRU[string, *job](cached, nil) // it fails only on a size below 1
	return &Reviewer{config: config, queue: make(chan *job, maxQueued), jobs: jobs}
}

// Report returns what is known of a game so far. If the game is new, it asks
// admit whether to queue it; the error is then admit's, or [opponent.ErrBusy].
func (r *Reviewer) Report(g Subject, admit func() error) (Report, error) {
	link := Subject{Sheet: match.Sheet{History: g.History, Given: g.Given}, Side: g.Side}.Link() // the rest changes no verdict
	r.mu.Lock()
	defer r.mu.Unlock()
	j, known := r.jobs.Get(link)
	if !known {
		if len(r.queue) == cap(r.queue) {
			return Report{}, opponent.ErrBusy
		}
		if err := admit(); err != nil {
			return Report{}, err
		}
		j = &job{link: link, report: Report{Moves: len(coach.Plies(g.Sheet, g.Side))}}
		r.jobs.Add(link, j)
		r.queue <- j
	}
	j.askedAt = r.config.Now()
	return j.report, nil
}

// Run works through the queue until ctx ends.
func (r *Reviewer) Run(ctx context.Context) {
	searcher := ai.NewSearcher(eval.NewMemo(r.config.Evaluator), r.config.Endings)
	for {
		select {
		case <-ctx.Done():
			return
		case j := <-r.queue:
			if !r.review(ctx, searcher, j) {
				r.mu.Lock()
				r.jobs.Remove(j.link)
				r.mu.Unlock()
			}
		}
	}
}

// review reports whether it got to the end. It waits for the tables, so that the verdicts are always the same.
func (r *Reviewer) review(ctx context.Context, searcher *ai.Searcher, j *job) bool {
	g, err := ParseLink(j.link)
	if err != nil {
		return false
	}
	select {
	case <-r.config.Endings.Loaded(g.History.At(0).Variant()):
	case <-ctx.Done():
		return false
	}
	c := coach.Coach{Searcher: searcher, Nodes: r.config.Nodes, Pause: func() { r.config.Yield(ctx) }}
	for v, err := range c.Review(ctx, g.Sheet, g.Side) {
		tangled := errors.Is(err, coach.ErrTangled)
		if err != nil && !tangled {
			return false
		}
		if wanted := r.publish(j, v, tangled); !wanted {
			return false
		}
	}
	return true
}

// publish adds a verdict, or counts a move that has none, and reports whether anyone is still asking.
func (r *Reviewer) publish(j *job, v coach.Verdict, unjudged bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if unjudged {
		j.report.Unjudged++
	} else {
		j.report.Verdicts = append(j.report.Verdicts, v)
	}
	return j.report.Done() || r.config.Now().Sub(j.askedAt) < patience
}
