package opponent

import (
	"context"
	"errors"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	// HintTime is how long the search for a hint may take.
	HintTime = 300 * time.Millisecond
	// HurriedTime is a selective search's time for a client that has had more than its share.
	HurriedTime = 50 * time.Millisecond

	backgroundRound = 100 * time.Millisecond
)

// ErrBusy reports that too many searches are waiting already.
var ErrBusy = errors.New("opponent: too many searches are waiting")

// Engine finds moves. It is a [Pool], perhaps behind a client's allowance.
type Engine interface {
	Reply(context.Context, Request) (Answer, error)
	Hint(context.Context, *game.History, []game.Move) (Answer, error)
	Analyse(context.Context, *game.History, []game.Move, ai.Limits) (Answer, error)
	Study(context.Context, Work) (took time.Duration, _ error)
	Glance(context.Context, Work) (took time.Duration, _ error)
}

// Work is any use of a searcher with Mester's evaluation. It must end by the limits, or by a count of nodes that takes about as long.
type Work func(*ai.Searcher, ai.Limits) error

func (w Work) run(s *Searchers, limits ai.Limits) (ai.Result, error) {
	return ai.Result{}, w(s.learned, limits)
}

// PoolConfig describes a [Pool].
type PoolConfig struct {
	Cores      int
	MaxWaiting int            // searches in each lane
	Evaluator  eval.Evaluator // the four levels'
	Learned    eval.Evaluator // Mester's, which also gives hints and analyses
	Endings    *endgame.Library
}

// Pool shares the cores between all the searches of a server. It is safe for concurrent use.
//
// The lower levels take milliseconds, and have a lane of their own so that they
// never wait behind Ekspert or Mester. Searches that use all the time they are given
// share the other lane, and work in the background runs at half speed unless that has room.
type Pool struct {
	quick, timed *lane
	giveWay      func()
}

// NewPool returns a pool that runs one timed search on each core.
func NewPool(c PoolConfig) *Pool { return &Pool{newLane(c), newLane(c), giveWay} }

// Request asks for an opponent's move.
type Request struct {
	History  *game.History
	Opponent Opponent
	Seed     uint64
	// Hurry gives a selective search only [HurriedTime].
	Hurry bool
}

// Answer is a search's result, with what it took.
type Answer struct {
	ai.Result
	// Took is the time on a core.
	Took time.Duration
	// Rushed says that other players' searches cut this one's time short.
	Rushed bool
}

type search func(*Searchers, ai.Limits) (ai.Result, error)

// Reply returns an opponent's move. Waiting counts against the thinking time.
func (p *Pool) Reply(ctx context.Context, req Request) (Answer, error) {
	choose := func(s *Searchers, limits ai.Limits) (ai.Result, error) {
		return s.For(req.Opponent).Choose(ctx, ai.Request{History: req.History, Style: req.Opponent.Style, Seed: req.Seed}, limits)
	}
	switch {
	case !req.Opponent.IsTimed() || len(req.History.Position().AppendMoves(nil)) == 1:
		return p.runQuick(ctx, req.Opponent.ThinkTime, choose)
	case req.Hurry:
		answer, err := p.share(ctx, HurriedTime, choose)
		answer.Rushed = !answer.Exact && !answer.Score.IsDecided()
		return answer, err
	default:
		return p.share(ctx, req.Opponent.ThinkTime, choose)
	}
}

// Hint returns the best of the given moves by Mester's evaluation. It keeps to
// the tables that the review has, so that the two agree.
func (p *Pool) Hint(ctx context.Context, h *game.History, among []game.Move) (Answer, error) {
	return p.share(ctx, HintTime, func(s *Searchers, limits ai.Limits) (ai.Result, error) {
		return s.learned.Choose(ctx, ai.Request{History: h, Style: ai.Style{Selective: true, Endings: endgame.MaxPieces}, Among: among}, limits)
	})
}

// Analyse is [ai.Searcher.Analyse] with the learned evaluation, within the time of a hint.
func (p *Pool) Analyse(ctx context.Context, h *game.History, among []game.Move, limits ai.Limits) (Answer, error) {
	return p.share(ctx, HintTime, func(s *Searchers, shared ai.Limits) (ai.Result, error) {
		limits.Poll = shared.Poll
		return s.learned.Analyse(ctx, h, among, limits)
	})
}

// Study runs work within the time of a hint.
func (p *Pool) Study(ctx context.Context, w Work) (time.Duration, error) {
	answer, err := p.share(ctx, HintTime, w.run)
	return answer.Took, err
}

// Glance runs work that takes only milliseconds, and so need not wait behind the long searches.
func (p *Pool) Glance(ctx context.Context, w Work) (time.Duration, error) {
	answer, err := p.runQuick(ctx, HurriedTime, w.run)
	return answer.Took, err
}

// runQuick runs a search that ends by its depth, as a rule long before its time is up.
func (p *Pool) runQuick(ctx context.Context, thinkTime time.Duration, run search) (Answer, error) {
	limits := ai.Limits{Deadline: time.Now().Add(thinkTime)}
	t, err := p.quick.enter(ctx, 0) // equal times make the lane first come, first served
	if err != nil {
		return Answer{}, err
	}
	defer t.leave()
	result, err := run(t.searcher, limits)
	return Answer{Result: result, Took: time.Since(t.began)}, err
}

// share runs a search for its fair share of the thinking time.
func (p *Pool) share(ctx context.Context, thinkTime time.Duration, run search) (Answer, error) {
	t, err := p.timed.enter(ctx, thinkTime)
	if err != nil {
		return Answer{}, err
	}
	defer t.leave()
	timedOut := false
	limits := ai.Limits{Poll: func() bool {
		p.giveWay()
		timedOut = timedOut || time.Now().After(t.end())
		return !timedOut
	}}
	var answer Answer
	answer.Result, err = run(t.searcher, limits)
	answer.Took = time.Since(t.began)
	// Losing a little time is not worth a word.
	answer.Rushed = timedOut && answer.Took < thinkTime*4/5
	return answer, err
}

// Yield is for work in the background, which calls it often. While the players' searches need every core, it
// blocks through the second half of each [backgroundRound]: a review then takes longer, but does not wait for ever.
func (p *Pool) Yield(ctx context.Context) {
	if left := backgroundRound - time.Duration(time.Now().UnixNano())%backgroundRound; left <= backgroundRound/2 {
		p.timed.awaitRoom(ctx, left)
	}
	p.giveWay()
}

// Load returns the number of searches that are running, and that are waiting to.
func (p *Pool) Load() (running, waiting int) {
	for _, l := range [...]*lane{p.quick, p.timed} {
		r, w := l.load()
		running, waiting = running+r, waiting+w
	}
	return running, waiting
}
