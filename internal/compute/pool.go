// Package compute shares the cores between the searches that players ask for: replies, hints and analyses.
package compute

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/fair"
	"dam/internal/game"
	"dam/internal/opponent"
)

const (
	// HintTime is how long the search for a hint may take.
	HintTime = 300 * time.Millisecond
	// quickWorkTime is a backstop for work that ends by its depth.
	quickWorkTime = 50 * time.Millisecond

	backgroundRound = 100 * time.Millisecond
	// restTime is how long a timed search stands aside at a time, which is several times as long as it works in between.
	restTime = time.Millisecond
	// hurriedStretch is how long hurried work goes on before it gives way again, which leaves it about half the time among any number of taps.
	hurriedStretch = time.Millisecond
)

// Engine finds moves; [Pool] is the real one. It works for the [fair.Asker] of each context, and may fail with [fair.ErrBusy].
type Engine interface {
	Reply(context.Context, Request) (Answer, error)
	Hint(context.Context, *game.History, []game.Move) (Answer, error)
	Analyse(context.Context, *game.History, []game.Move, ai.Limits) (Answer, error)
	RunTimed(context.Context, Work) error
	RunQuick(context.Context, Work) error
	AwaitTables(context.Context, game.Variant) error
}

// Work is any use of a searcher with the small nets. It must end by the limits, or by a count of nodes that takes about as long.
type Work func(*ai.Searcher, ai.Limits) error

func (w Work) run(s *opponent.Searchers, limits ai.Limits) (ai.Result, error) {
	return ai.Result{}, w(s.Small(), limits)
}

// PoolConfig describes a [Pool].
type PoolConfig struct {
	Cores      int
	MaxWaiting int            // quick searches, and as many timed ones
	Evaluator  eval.Evaluator // the four levels'
	Small      eval.Evaluator // the small nets, for hints and analyses
	Master     eval.Evaluator // Mester's
	Endings    *endgame.Library
}

// Pool shares the cores between all the searches of a server. It is safe for concurrent use.
//
// The lower levels take milliseconds, and have a queue of their own so that they
// never wait behind Ekspert or Mester. Searches that use all the time they are given
// share a lane. While that is full, work in the background runs at half speed, unless
// someone waits for it: it then takes a core from the lane, whose searches can do with less.
type Pool struct {
	quick   *fair.Queue[*opponent.Searchers]
	timed   *lane
	giveWay func()
	endings *endgame.Library
	// hurried counts the work in the background that someone waits for, and resting the timed searches that stand aside for it.
	hurried, resting atomic.Int32
}

// NewPool returns a pool that runs one timed search on each core.
func NewPool(c PoolConfig) *Pool {
	return &Pool{quick: fair.NewQueue(c.searchers(), c.MaxWaiting), timed: newLane(c.searchers(), c.MaxWaiting), giveWay: giveWay, endings: c.Endings}
}

func (c PoolConfig) searchers() []*opponent.Searchers {
	all := make([]*opponent.Searchers, c.Cores)
	for i := range all {
		all[i] = opponent.NewSearchers(c.Evaluator, c.Small, c.Master, c.Endings)
	}
	return all
}

// Request asks for an opponent's move.
type Request struct {
	History  *game.History
	Opponent opponent.Opponent
	Seed     uint64
}

// Answer is a search's result, with what it took.
type Answer struct {
	ai.Result
	// Took is the time on a core.
	Took time.Duration
	// Rushed says that other players' searches cut this one's time short.
	Rushed bool
}

type search func(*opponent.Searchers, ai.Limits) (ai.Result, error)

// Reply returns an opponent's move. Waiting counts against the thinking time.
func (p *Pool) Reply(ctx context.Context, req Request) (Answer, error) {
	if result, ok := req.Opponent.BookMove(req.History.Position(), req.Seed); ok {
		return Answer{Result: result}, nil
	}
	choose := func(s *opponent.Searchers, limits ai.Limits) (ai.Result, error) {
		return s.For(req.Opponent).Choose(ctx, ai.Request{History: req.History, Style: req.Opponent.Style, Seed: req.Seed}, limits)
	}
	if !req.Opponent.IsTimed() || len(req.History.Position().AppendMoves(nil)) == 1 {
		return p.searchQuick(ctx, req.Opponent.ThinkTime, choose)
	}
	return p.searchTimed(ctx, req.Opponent.ThinkTime, choose)
}

// Hint returns the best of the given moves by the small nets. It keeps to
// the tables that the review has, so that the two agree.
func (p *Pool) Hint(ctx context.Context, h *game.History, among []game.Move) (Answer, error) {
	if err := AwaitEnding(ctx, p, h.Position()); err != nil {
		return Answer{}, err
	}
	return p.searchTimed(ctx, HintTime, func(s *opponent.Searchers, limits ai.Limits) (ai.Result, error) {
		return s.Small().Choose(ctx, ai.Request{History: h, Style: ai.Style{Selective: true, Endings: endgame.MaxPieces}, Among: among}, limits)
	})
}

// AwaitTables returns once the searches have the variant's tables of [endgame.BasePieces]. If nothing
// has needed them yet, that takes some seconds of work in the background. It fails only if ctx ends.
func (p *Pool) AwaitTables(ctx context.Context, v game.Variant) error {
	if p.endings == nil {
		return nil
	}
	return p.endings.Load(ctx, v, func() { p.Yield(ctx) })
}

// AwaitEnding waits for the tables only if they would have the answer to a position.
func AwaitEnding(ctx context.Context, e Engine, p game.Position) error {
	if p.Occupied().Count() > endgame.BasePieces {
		return nil
	}
	return e.AwaitTables(ctx, p.Variant())
}

// Analyse is [ai.Searcher.Analyse] with the small nets, within the time of a hint.
func (p *Pool) Analyse(ctx context.Context, h *game.History, among []game.Move, limits ai.Limits) (Answer, error) {
	return p.searchTimed(ctx, HintTime, func(s *opponent.Searchers, shared ai.Limits) (ai.Result, error) {
		limits.Poll = shared.Poll
		return s.Small().Analyse(ctx, h, among, limits)
	})
}

// RunTimed runs work within the time of a hint, in turn with the other timed searches.
func (p *Pool) RunTimed(ctx context.Context, w Work) error {
	_, err := p.searchTimed(ctx, HintTime, w.run)
	return err
}

// RunQuick runs work that takes only milliseconds, and so need not wait behind the long searches.
func (p *Pool) RunQuick(ctx context.Context, w Work) error {
	_, err := p.searchQuick(ctx, quickWorkTime, w.run)
	return err
}

// searchQuick runs a search that ends by its depth, as a rule long before its time is up.
func (p *Pool) searchQuick(ctx context.Context, thinkTime time.Duration, run search) (answer Answer, err error) {
	limits := ai.Limits{Deadline: time.Now().Add(thinkTime)}
	refused := p.quick.Do(ctx, func(s *opponent.Searchers) {
		began := time.Now()
		answer.Result, err = run(s, limits)
		answer.Took = time.Since(began)
	})
	return answer, cmp.Or(refused, err)
}

// searchTimed runs a search for its fair share of the thinking time.
func (p *Pool) searchTimed(ctx context.Context, thinkTime time.Duration, run search) (Answer, error) {
	t, err := p.timed.enter(ctx, thinkTime)
	if err != nil {
		return Answer{}, err
	}
	defer t.leave()
	var timedOut bool
	var rested time.Duration
	limits := ai.Limits{Poll: func() bool {
		p.giveWay()
		timedOut = timedOut || time.Now().After(t.end())
		if !timedOut { // or else it only finishes its least depth
			rested += p.rest()
		}
		return !timedOut
	}}
	var answer Answer
	answer.Result, err = run(t.searcher, limits)
	answer.Took = time.Since(t.began) - rested
	// Losing a little time is not worth a word.
	answer.Rushed = timedOut && answer.Took < thinkTime*4/5
	return answer, err
}

// rest has one search of a full lane stand aside for each piece of hurried work, and returns how long this one did.
func (p *Pool) rest() time.Duration {
	hurried := p.hurried.Load()
	if hurried == 0 || !p.timed.isFull() {
		return 0
	}
	defer p.resting.Add(-1)
	if p.resting.Add(1) > hurried {
		return 0
	}
	began := time.Now()
	time.Sleep(restTime)
	return time.Since(began)
}

// hurriedKey is that of the time at which hurried work last gave way.
type hurriedKey struct{}

// Hurry returns a context for one goroutine's work in the background that someone waits for. Until done is called, timed
// searches give way to that work. It needs a fixed number of nodes, while they only look less far.
func (p *Pool) Hurry(ctx context.Context) (_ context.Context, done func()) {
	p.hurried.Add(1)
	return context.WithValue(ctx, hurriedKey{}, new(time.Time)), func() { p.hurried.Add(-1) }
}

// Yield is for work in the background, which calls it often. While the players' searches need every core, it blocks through
// the second half of each [backgroundRound], unless the work is hurried: it then takes longer, but does not wait for ever.
func (p *Pool) Yield(ctx context.Context) {
	if gaveWay, isHurried := ctx.Value(hurriedKey{}).(*time.Time); isHurried {
		if time.Since(*gaveWay) >= hurriedStretch {
			p.giveWay()
			*gaveWay = time.Now()
		}
		return
	}
	if left := backgroundRound - time.Duration(time.Now().UnixNano())%backgroundRound; left <= backgroundRound/2 {
		p.timed.awaitRoom(ctx, left)
	}
	p.giveWay()
}

// Load returns the number of searches that are running, and that are waiting to.
func (p *Pool) Load() (running, waiting int) {
	quickRunning, quickWaiting := p.quick.Load()
	running, waiting = p.timed.load()
	return running + quickRunning, waiting + quickWaiting
}
