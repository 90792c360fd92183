package review

import (
	"context"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/game"
)

const (
	// cached and maxQueued bound the reviews in memory.
	cached    = 200
	maxQueued = 24
	// fullBudget is how many moves get the whole of [NodesPerMove]. A longer game shares that out.
	fullBudget = 100
	// patience is how long a review goes on with nobody asking for it.
	patience = 30 * time.Second
)

// Report is a review as far as it has come.
type Report struct {
	Verdicts []Verdict // in the order of the game; the caller must not change them
	Moves    int       // that will have a verdict in the end
}

// Done reports whether every move has its verdict.
func (r Report) Done() bool { return len(r.Verdicts) == r.Moves }

// Reviewer reviews one game at a time, in the background. It is safe for concurrent use.
type Reviewer struct {
	// Nodes is [NodesPerMove], unless it is changed before Run.
	Nodes uint64

	endings *endgame.Library
	yield   func(context.Context)
	queue   chan *job

	mu   sync.Mutex
	jobs *simplelru.LRU[string, *job]
}

type job struct {
	link    string
	report  Report
	askedAt time.Time
}

// NewReviewer returns a reviewer that calls yield often, to let live games go first.
func NewReviewer(endings *endgame.Library, yield func(context.Context)) *Reviewer {
	jobs, _ := simplelru.NewLRU[string, *job](cached, nil) // it fails only on a size below 1
	return &Reviewer{Nodes: NodesPerMove, endings: endings, yield: yield, queue: make(chan *job, maxQueued), jobs: jobs}
}

// Report returns what is known of a game so far. If the game is new, it asks
// admit whether to queue it; the error is then admit's, or [ai.ErrBusy].
func (r *Reviewer) Report(g Game, admit func() error) (Report, error) {
	link := Game{History: g.History, Side: g.Side, Given: g.Given}.Link() // the rest changes no verdict
	r.mu.Lock()
	defer r.mu.Unlock()
	j, known := r.jobs.Get(link)
	if !known {
		if len(r.queue) == cap(r.queue) {
			return Report{}, ai.ErrBusy
		}
		if err := admit(); err != nil {
			return Report{}, err
		}
		j = &job{link: link, report: Report{Moves: len(ownPlies(g))}}
		r.jobs.Add(link, j)
		r.queue <- j
	}
	j.askedAt = time.Now()
	return j.report, nil
}

// ownPlies lists the plies after which the player moved.
func ownPlies(g Game) (plies []int) {
	for ply := g.Given; ply < g.History.Len(); ply++ {
		if g.History.At(ply).Turn() == g.Side {
			plies = append(plies, ply)
		}
	}
	return plies
}

// Run works through the queue until ctx ends.
func (r *Reviewer) Run(ctx context.Context) {
	searcher := ai.NewSearcher(r.endings)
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

// review reports whether it got to the end. So that the verdicts are always the
// same, it waits for the tables and starts from an empty memory.
func (r *Reviewer) review(ctx context.Context, searcher *ai.Searcher, j *job) bool {
	g, err := ParseLink(j.link)
	if err != nil {
		return false
	}
	select {
	case <-r.endings.Loaded(g.History.At(0).Variant()):
	case <-ctx.Done():
		return false
	}
	searcher.Forget()
	analyse := func(ctx context.Context, h *game.History, among []game.Move, limits ai.Limits) (ai.Result, error) {
		limits.Poll = func() bool { r.yield(ctx); return true }
		return searcher.Analyse(ctx, h, among, limits)
	}

	plies, praisedUntil := ownPlies(g), 0
	nodes := r.Nodes * fullBudget / uint64(max(len(plies), fullBudget))
	for _, ply := range plies {
		v, err := Judge(ctx, analyse, g.History.Slice(0, ply), g.History.Paths()[ply].Move(), nodes)
		if err != nil {
			return false
		}
		if v.Grade == Combination {
			if v = credit(g.History, v); ply < praisedUntil {
				v.Grade = Ungraded // it is part of the last one
			}
			praisedUntil = ply + len(v.Played)
		}
		if wanted := r.publish(j, v); !wanted {
			return false
		}
	}
	return true
}

// publish adds a verdict, and reports whether anyone is still asking.
func (r *Reviewer) publish(j *job, v Verdict) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	j.report.Verdicts = append(j.report.Verdicts, v)
	return j.report.Done() || time.Since(j.askedAt) < patience
}
