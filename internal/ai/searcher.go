// Package ai searches for moves, given an evaluator.
package ai

import (
	"context"
	"errors"

	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	maxDepth = 64
	maxPly   = 128 // maxDepth, with room for extensions and captures
)

// Score is the unit that the search shares with its evaluator.
type Score = eval.Score

const (
	// tableWin is the score of a position that the ending tables know is won. The plies to get there are taken off.
	tableWin Score = 25000
	infinity       = eval.Win + 1
)

func lossAt(ply int) Score { return Score(ply) - eval.Win }

// ErrNoMoves reports a search of a position in which the side to move has lost.
var ErrNoMoves = errors.New("ai: no legal move")

// Result is a chosen move and what the search knew of it.
type Result struct {
	Move  game.Move
	Score Score
	Depth int // of the last finished iteration; 0 if the move needed no search
	Nodes uint64
	// CutShort says that the limits ran out in a tangle of captures, before the
	// search had its least depth or the end of its line. The move is legal and the
	// best known, but there is no line, and the score is too unsure to show to a player.
	CutShort bool

	// The rest comes only from the selective search.

	// Line is the play that the search expects, from Move until no capture is pending.
	Line []game.Move
	// Exact says that the score comes from the ending tables.
	Exact bool
}

// Searcher runs one search at a time. It is not safe for concurrent use.
type Searcher struct {
	evaluator eval.Evaluator
	endings   *endgame.Library

	endingTable *endgame.Table
	pieces      int // the most pieces that endingTable was asked to cover
	limits      Limits
	done        <-chan struct{}

	nodes      uint64
	deepEnough bool // the search has finished its least depth
	stopped    bool

	draws drawTracker
	moves [maxPly]game.MoveBuffer
	// killers has the move that last refuted another at each ply. The full-width search tries it first, which changes no score.
	killers [maxPly]game.Move

	// Only the selective search uses these.
	cuts           cuts
	transpositions transpositionTable
	order          order
	best           bestLines
}

// NewSearcher returns a searcher. The library may be nil.
func NewSearcher(evaluator eval.Evaluator, endings *endgame.Library) *Searcher {
	return &Searcher{evaluator: evaluator, endings: endings, cuts: Careful.cuts()}
}

// Forget makes the next search independent of all before it.
func (s *Searcher) Forget() { s.transpositions.clear() }

// EndingTable returns a variant's ending table of up to so many pieces, as far as it is built. It may be nil.
func (s *Searcher) EndingTable(v game.Variant, pieces int) *endgame.Table {
	return s.endings.TableUpTo(v, pieces)
}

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
	s.done, s.nodes = ctx.Done(), 0
	s.proceed(limits.within(req.Style.Nodes))
	s.useEndings(p.Variant(), req.Style)
	s.usePruning(req.Style.Pruning)
	s.draws.reset(req.History)
	clear(s.killers[:])
	return moves, ctx.Err()
}
