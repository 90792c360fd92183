package review

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/fair"
	"dam/internal/mistake"
)

// maxUnstored is how many results are held in memory while the database does not take them.
const maxUnstored = 500

// Config is all that a [Reviewer] depends on.
type Config struct {
	Store Store
	// Cores is how many games this instance reviews at a time, and MaxWaiting how many may wait.
	Cores, MaxWaiting int
	Evaluator         eval.Evaluator
	Endings           *endgame.Library
	// Nodes is the search for each move: [coach.NodesPerMove], except in tests.
	Nodes uint64
	// Yield is called often, and blocks to let live games go first.
	Yield func(context.Context)
	// Hurry, if it is set, returns the context to yield with in a job that someone waits for, until done is called.
	Hurry func(context.Context) (_ context.Context, done func())
	// Beat is [Beat], except in tests.
	Beat time.Duration
	Log  *slog.Logger
}

// Reviewer has each game reviewed once, by any instance, and reads what comes of it. It is safe for concurrent use.
type Reviewer struct {
	config Config
	memory coach.Memory
	// wake tells the workers that jobs may be waiting.
	wake    chan struct{}
	waiting atomic.Int64
	// places has the lowest place that each job has been shown at, so that a page never counts up.
	places *lru.Cache[ID, int]

	// While the database takes no changes, a game goes directly to a worker that is idle, and its result to unstored.
	direct   chan Subject
	unstored *lru.Cache[ID, []byte]
}

// NewReviewer returns a reviewer that does no work until [Reviewer.Run].
func NewReviewer(config Config) *Reviewer {
	r := &Reviewer{config: config, memory: coach.NewMemory(), wake: make(chan struct{}, config.Cores), direct: make(chan Subject)}
	r.places, _ = lru.New[ID, int](max(config.MaxWaiting, 1)) // it fails only on a size below 1
	r.unstored, _ = lru.New[ID, []byte](maxUnstored)
	return r
}

// Waiting returns the number of jobs that waited a moment ago.
func (r *Reviewer) Waiting() int { return int(r.waiting.Load()) }

// Report returns what is known of a game so far. A new game joins the queue, or fails with [fair.ErrBusy].
func (r *Reviewer) Report(ctx context.Context, g Subject) (Report, error) {
	if blank := newResult(g); blank.Done() {
		return blank.Report, nil
	}
	report, err := r.reportStored(ctx, g)
	own, isHere := r.unstored.Get(g.ID())
	switch {
	case report.Moves > 0 && report.Done():
		return report, nil
	case isHere:
		return decodeResult(g, own).Report, nil
	case err == nil || errors.Is(err, fair.ErrBusy) || ctx.Err() != nil:
		return report, err
	default:
		r.offer(g)
		return newResult(g).Report, nil
	}
}

var errNoQueue = errors.New("review: the database takes no changes")

func (r *Reviewer) reportStored(ctx context.Context, g Subject) (Report, error) {
	id, need := g.ID(), Need{Awaited: true}
	stored, err := r.config.Store.Review(ctx, id)
	if err != nil {
		return Report{}, err
	}
	if res := decodeResult(g, stored.Result); res.Done() {
		r.places.Remove(id)
		return res.Report, nil
	}
	if !r.config.Store.Works() {
		return Report{}, errNoQueue
	}
	if !stored.Taken && !stored.Covers(need) {
		err = r.queue(ctx, Job{ID: id, Link: g.bare().Link(), Need: need})
	}
	report := decodeResult(g, stored.Progress).Report
	if err == nil && !stored.Taken {
		report.Place, err = r.place(ctx, id)
	}
	return report, err
}

// place is 0 for a job that an idle worker is about to take.
func (r *Reviewer) place(ctx context.Context, id ID) (int, error) {
	ahead, taken, err := r.config.Store.ReviewsAhead(ctx, id)
	if err != nil {
		return 0, err
	}
	place := max(ahead+1-max(r.config.Cores-taken, 0), 0)
	if shown, ok := r.places.Get(id); ok {
		place = min(place, shown)
	}
	r.places.Add(id, place)
	return place, nil
}

// offer has a game reviewed without the database, if a worker is idle. If none is, the page asks again.
func (r *Reviewer) offer(g Subject) {
	if isBegun, _ := r.unstored.ContainsOrAdd(g.ID(), nil); isBegun {
		return
	}
	select {
	case r.direct <- g.bare():
	default:
		r.unstored.Remove(g.ID())
	}
}

// Findings implements [mistake.Examiner]. It leaves out a game that cannot be read, or that has been given up.
func (r *Reviewer) Findings(ctx context.Context, games []mistake.Game, isAwaited bool) (ready map[mistake.Game]mistake.Findings, toCome []mistake.Game, _ error) {
	ready = map[mistake.Game]mistake.Findings{}
	var jobs []Job
	for _, listed := range games {
		g, err := ParseLink(listed.Link)
		if err != nil {
			continue
		}
		stored, err := r.config.Store.Review(ctx, g.ID())
		if err != nil {
			return nil, nil, err
		}
		switch res := decodeResult(g, stored.Result); {
		case res.Failed:
		case res.isExamined || res.Moves == 0:
			ready[listed] = mistake.Findings{Blunders: mistake.Blunders(res.Verdicts), Mistakes: res.mistakes}
		default:
			if need := (Need{Awaited: isAwaited && toCome == nil, Mistakes: true}); !stored.Covers(need) {
				jobs = append(jobs, Job{ID: g.ID(), Link: g.bare().Link(), Need: need})
			}
			toCome = append(toCome, listed)
		}
	}
	if len(jobs) > 0 && r.config.Store.Works() {
		_ = r.queue(ctx, jobs...) // one that finds no room gets it at the player's next visit
	}
	return ready, toCome, nil
}

func (r *Reviewer) queue(ctx context.Context, jobs ...Job) error {
	defer r.wakeWorkers()
	return r.config.Store.QueueReviews(ctx, fair.From(ctx), r.config.MaxWaiting, jobs...)
}
