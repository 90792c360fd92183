// Package ai searches for moves, given an evaluator.
package ai

import (
	"context"
	"errors"
	"time"

	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	maxDepth = 64
	maxPly   = 128 // maxDepth, with room for extensions and captures

	// pollEvery is the number of nodes between looks at the clock: about 0.1 ms.
	pollEvery = 1024

	// MinSelectiveDepth is the depth that the selective search finishes before it
	// heeds a limit, and to which it cuts no line short.
	MinSelectiveDepth = 6
)

// Score is the unit that the search shares with its evaluator.
type Score = eval.Score

const (
	// tableWin, less the plies to get there, scores reaching an ending that the tables know is won.
	tableWin Score = 25000
	infinity       = eval.Win + 1
)

func lossAt(ply int) Score { return Score(ply) - eval.Win }

// ErrNoMoves reports a search of a position in which the side to move has lost.
var ErrNoMoves = errors.New("ai: no legal move")

// Limits says when a search ends. A zero field sets no limit.
type Limits struct {
	Depth    int // of the selective search
	Nodes    uint64
	Deadline time.Time
	// Poll is called many times a millisecond. It may block to pause the search,
	// and it ends the search by returning false.
	Poll func() bool
}

// Result is a chosen move and what the search knew of it.
type Result struct {
	Move  game.Move
	Score Score
	Depth int // of the last finished iteration; 0 if the move needed no search
	Nodes uint64

	// The rest comes only from the selective search.

	// Line is the play that the search expects, from Move until no capture is pending.
	Line []game.Move
	// Exact says that the score is the ending tables' word.
	Exact bool
}

// Searcher runs one search at a time. It is not safe for concurrent use.
type Searcher struct {
	evaluator eval.Evaluator
	endings   *endgame.Library

	ending *endgame.Table
	limits Limits
	done   <-chan struct{}

	nodes     uint64
	stoppable bool // false until the search has a move worth playing
	stopped   bool

	draws drawTracker
	moves [maxPly]game.MoveBuffer

	// Only the selective search uses these.
	transpositions transpositionTable
	order          order
	best           bestLines
}

// NewSearcher returns a searcher. The library may be nil.
func NewSearcher(evaluator eval.Evaluator, endings *endgame.Library) *Searcher {
	return &Searcher{evaluator: evaluator, endings: endings}
}

// Forget makes the next search independent of all before it.
func (s *Searcher) Forget() { s.transpositions.clear() }

// begin resets the searcher and returns the moves to choose from.
func (s *Searcher) begin(ctx context.Context, req Request, limits Limits) ([]game.Move, error) {
	p := req.History.Position()
	moves := s.moves[0][:0]
	moves = append(moves, req.Among...)
	if len(moves) == 0 {
		moves = p.AppendMoves(moves)
	}
	if len(moves) == 0 {
		return nil, ErrNoMoves
	}
	s.limits, s.done = limits, ctx.Done()
	s.ending = s.endings.Table(p.Variant())
	s.nodes, s.stoppable, s.stopped = 0, false, false
	s.draws.reset(req.History)
	return moves, ctx.Err()
}

// visit counts a node and now and then checks the limits.
func (s *Searcher) visit() {
	if s.nodes++; s.nodes%pollEvery == 0 {
		s.poll()
	}
}

func (s *Searcher) poll() {
	l := &s.limits
	spent := l.Poll != nil && !l.Poll() ||
		l.Nodes != 0 && s.nodes >= l.Nodes ||
		!l.Deadline.IsZero() && time.Now().After(l.Deadline)
	select {
	case <-s.done:
		s.stopped = true
	default:
		s.stopped = s.stopped || spent && s.stoppable
	}
}

// quiesce follows captures to their end and judges the position there. Since
// capturing is compulsory, there is no standing pat.
func (s *Searcher) quiesce(p game.Position, ply int, alpha, beta Score) Score {
	capturers := p.Capturers()
	if capturers == 0 {
		if !p.CanStep() {
			return lossAt(ply)
		}
		return s.evaluator.Evaluate(p)
	}
	best := -infinity
	for _, m := range p.AppendCaptures(s.moves[ply][:0], capturers) {
		s.visit()
		best = max(best, -s.quiesce(p.Play(m), ply+1, -beta, -max(alpha, best)))
		if best >= beta {
			break
		}
	}
	return best
}
