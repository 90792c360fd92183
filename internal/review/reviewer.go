package review

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/fair"
	"dam/internal/match"
)

const (
	// keptMoves bounds the finished reviews in memory: some 2,000 games, or 30 MB.
	keptMoves = 60_000
	// abandonedAfter is how long a review keeps its place with nobody asking for it.
	abandonedAfter = 2 * time.Minute
)

// Report is a review as far as it has come.
type Report struct {
	Verdicts []coach.Verdict // in the order of the game; the caller must not change them
	Unjudged int             // moves that get no verdict, since their position is too tangled
	Moves    int             // that are looked at in all
	Place    int             // in the queue, from 1; 0 once it has begun
}

// Done reports whether every move has been looked at.
func (r Report) Done() bool { return len(r.Verdicts)+r.Unjudged == r.Moves }

// Config is all that a [Reviewer] depends on.
type Config struct {
	// Cores is how many games are reviewed at a time, and MaxWaiting how many may wait.
	Cores, MaxWaiting int
	Evaluator         eval.Evaluator
	Endings           *endgame.Library
	// Nodes is the search for each move: [coach.NodesPerMove], except in tests.
	Nodes uint64
	// Yield is called often, and blocks to let live games go first.
	Yield func(context.Context)
	Now   func() time.Time
}

// Reviewer reviews games in the background. It is safe for concurrent use.
type Reviewer struct {
	config Config
	queue  *fair.Background[*ai.Searcher]

	// jobs and finished are keyed by the link of the game without its names, notes and result.
	mu            sync.Mutex
	jobs          map[string]*job
	finished      *simplelru.LRU[string, Report]
	finishedMoves int
}

// job is a review that waits or is under way.
type job struct {
	link    string
	turn    *fair.Turn[*ai.Searcher]
	report  Report
	askedAt time.Time
}

// NewReviewer returns a reviewer that waits for [Reviewer.Run].
func NewReviewer(config Config) *Reviewer {
	searchers := make([]*ai.Searcher, config.Cores)
	for i := range searchers {
		searchers[i] = ai.NewSearcher(eval.NewMemo(config.Evaluator), config.Endings)
	}
	r := &Reviewer{config: config, queue: fair.NewBackground(searchers, config.MaxWaiting), jobs: map[string]*job{}}
	r.finished, _ = simplelru.NewLRU(math.MaxInt, func(_ string, old Report) { r.finishedMoves -= old.Moves }) // it fails only on a size below 1
	return r
}

// Run works through the queue until ctx ends.
func (r *Reviewer) Run(ctx context.Context) { r.queue.Run(ctx) }

// Load returns the number of reviews that are under way, and that wait.
func (r *Reviewer) Load() (running, waiting int) { return r.queue.Load() }

// Report returns what is known of a game so far. A new game joins the queue, or fails with [fair.ErrBusy].
func (r *Reviewer) Report(ctx context.Context, g Subject) (_ Report, err error) {
	link := Subject{Sheet: match.Sheet{History: g.History, Given: g.Given}, Side: g.Side}.Link() // the rest changes no verdict
	moves := len(coach.Plies(g.Sheet, g.Side))
	r.mu.Lock()
	defer r.mu.Unlock()
	if report, isFinished := r.finished.Get(link); isFinished || moves == 0 {
		return report, nil
	}
	j := r.jobs[link]
	if j == nil {
		j = &job{link: link, report: Report{Moves: moves}}
		if j.turn, err = r.queue.Add(fair.From(ctx), func(ctx context.Context, s *ai.Searcher) { r.work(ctx, s, j) }); err != nil {
			return Report{}, err
		}
		r.jobs[link] = j
	}
	j.askedAt = r.config.Now()
	report := j.report
	report.Place = j.turn.Place()
	return report, nil
}

func (r *Reviewer) work(ctx context.Context, searcher *ai.Searcher, j *job) {
	if r.isWanted(j) {
		r.review(ctx, searcher, j)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.jobs, j.link)
	if !j.report.Done() {
		return
	}
	r.finished.Add(j.link, j.report)
	r.finishedMoves += j.report.Moves
	for r.finishedMoves > keptMoves {
		r.finished.RemoveOldest()
	}
}

func (r *Reviewer) isWanted(j *job) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.config.Now().Sub(j.askedAt) < abandonedAfter
}

// review judges the moves. It first waits for the ending tables, so that the verdicts are always the same.
func (r *Reviewer) review(ctx context.Context, searcher *ai.Searcher, j *job) {
	g, err := ParseLink(j.link)
	if err != nil {
		return
	}
	select {
	case <-r.config.Endings.Loaded(g.Variant()):
	case <-ctx.Done():
		return
	}
	c := coach.Coach{Searcher: searcher, Nodes: r.config.Nodes, Pause: func() { r.config.Yield(ctx) }}
	for v, err := range c.Review(ctx, g.Sheet, g.Side) {
		isTangled := errors.Is(err, coach.ErrTangled)
		if err != nil && !isTangled {
			return
		}
		r.publish(j, v, isTangled)
	}
}

// publish adds a verdict, or counts a move that has none.
func (r *Reviewer) publish(j *job, v coach.Verdict, isUnjudged bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if isUnjudged {
		j.report.Unjudged++
	} else {
		j.report.Verdicts = append(j.report.Verdicts, v)
	}
}
