// Package coach judges a move, and says why in terms that a beginner knows.
//
// It plays out both the move and a better one until the board is calm. A reason
// is only ever read off those two lines, so they show just what it says. It is
// a promise only if the tables or a search of every defence have proved it.
package coach

import (
	"cmp"
	"context"
	"errors"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

const (
	// Edition is raised when the coach, its search or its evaluation comes to judge otherwise, and when
	// verdicts are stored in a new format. Those that another edition has stored are then worked out again.
	Edition = 2
	// NodesPerMove is the search for a close call, by which the coach's other searches are measured.
	// A count of nodes, unlike a time, gives the same verdict on every machine.
	NodesPerMove = 24_000
	// realLoss is the least that the engine must hold against a move that gives material away. With less, it is a sound sacrifice.
	realLoss eval.Score = 25
)

// ErrTangled reports a position with too many captures to follow, in which a
// verdict would be a guess.
var ErrTangled = errors.New("coach: the position is too tangled to judge")

// Coach judges moves. It uses all the ending tables, as the analysis board does, so that the two agree.
// A verdict depends on nothing but the game, the searcher's evaluation and tables, and Nodes.
type Coach struct {
	Searcher *ai.Searcher
	// Nodes is [NodesPerMove], or less for a very long game.
	Nodes uint64
	// Pause is called often, if it is set, and may block.
	Pause  func()
	Memory Memory
}

// Verdict is the judgement of one of the player's moves.
type Verdict struct {
	// Ply is the length of the history once the move is played.
	Ply   int
	Grade Grade
	// Before and After are the player's winning chances with the best move and with this one.
	Before, After float64
	// Story is only for a graded move. Only a fault has a better line.
	Story

	found ai.Result // by the search of this move
}

// Drop returns the winning chances that the move threw away.
func (v Verdict) Drop() float64 { return v.Before - v.After }

// examination is the judging of one move, in the last position of h.
type examination struct {
	Coach
	h        *game.History
	variant  game.Variant
	tactics  tactician
	followed map[game.Move]stages
}

func (c Coach) examine(h *game.History) *examination {
	v := h.Position().Variant()
	return &examination{Coach: c, h: h, variant: v, tactics: tactician{table: c.Searcher.EndingTable(v, endgame.MaxPieces)}, followed: map[game.Move]stages{}}
}

// Judge judges a move in the last position of h. Its error is the context's, or [ErrTangled].
func (c Coach) Judge(ctx context.Context, h *game.History, m game.Move) (Verdict, error) {
	e := c.examine(h)
	return recall(ctx, c.Memory.verdicts, e, m, e.judge)
}

func (e *examination) judge(ctx context.Context, m game.Move) (Verdict, error) {
	e.Searcher.Forget()
	played, best, err := e.weigh(ctx, m)
	if err != nil {
		return Verdict{}, err
	}
	v, err := e.explain(ctx, played, best, look{longStory, e.Nodes / 5}, look{longestStory, e.Nodes / 3})
	if err != nil || v.Grade != Blunder || v.Fault.IsConcrete() {
		return v, err
	}
	// A blunder that shows nothing may be none.
	if played, best, err = e.weighWithin(ctx, m, e.lastLook()); err != nil {
		return Verdict{}, err
	}
	return e.explain(ctx, played, best, look{longestStory, e.Nodes})
}

// explain grades a move that has been weighed, and finds the reason. The looks are for [examination.foreseen].
func (e *examination) explain(ctx context.Context, played, best ai.Result, looks ...look) (v Verdict, err error) {
	v = Verdict{Ply: e.h.Len() + 1, Before: max(e.chances(best), e.chances(played)), After: e.chances(played), found: played}
	v.Grade = gradeOf(v.Drop())
	switch {
	case v.Grade.IsFault():
		var told bool
		if v.Story, told = e.forced(played, best); !told {
			v.Story, err = e.foreseen(ctx, played, best, v.Grade, looks)
		} else if v.Played.losesMaterial() {
			v.Grade = worse(v.Grade, gradeOfGift(v.After))
		}
	case best.Move != played.Move:
		err = e.lookForGift(ctx, &v, played, best)
	}
	if err != nil {
		return Verdict{}, err
	}
	if v.Grade == Ungraded && len(e.h.Position().AppendMoves(nil)) > 1 {
		v.Grade, v.Story = e.notice(played)
	}
	return v, nil
}

// notice grades a move that is no fault but gives up material: a Combination if it wins more, or else a Note.
func (e *examination) notice(played ai.Result) (Grade, Story) {
	c := e.follow(played)
	if len(c) == 0 {
		return Ungraded, Story{}
	}
	line := c.end()
	if len(line.Moves) > plainStory && c[0].losesMaterial() && line.pieces() <= c[0].pieces() {
		line = c[0]
	}
	switch isGift := line.costs() && e.tactics.couldWait(e.h.Position(), played.Move); {
	case e.tactics.isSpent():
		return Ungraded, Story{}
	case line.isSacrifice():
		return Combination, Story{Merit: line.shows(Sacrifice), Played: line}
	case isGift:
		return Note, Story{Fault: line.vouch(e.h, harm(line, Line{}), played.Score), Played: line}
	default:
		return Ungraded, Story{}
	}
}

func (l Line) isSacrifice() bool { return l.pieces() > 0 && l.Result >= 0 && l.firstCapture() == 1 }

// lookForGift blames a move that gives material away where another does not. The
// winning chances do not show that once a game is as good as won or lost.
func (e *examination) lookForGift(ctx context.Context, v *Verdict, played, best ai.Result) (err error) {
	if !isWorse(played, best) || !e.isCostly(played) {
		return nil
	}
	s, told := e.forced(played, best)
	if !told {
		safe := e.tactics.safeMoves(e.h)
		if len(safe) == 0 {
			return nil
		}
		if best, err = e.search(ctx, e.h, safe, ai.Limits{Nodes: e.Nodes, Depth: played.Depth}); err != nil {
			return err
		}
		s, told = e.forced(played, best)
	}
	if told && isWorse(played, best) && s.Played.costs() {
		v.Grade, v.Story = gradeOfGift(v.After), s
	}
	return nil
}

// isWorse reports whether the engine lets a move that gives material away be blamed beside another.
func isWorse(played, other ai.Result) bool {
	return isFarBehind(played, other) || played.Score.IsDecided() && other.Score >= played.Score
}

func isFarBehind(played, other ai.Result) bool { return other.Score-played.Score >= realLoss }

func (e *examination) chances(r ai.Result) float64 { return Chances(e.variant, r.Score) }

func (e *examination) search(ctx context.Context, h *game.History, among []game.Move, limits ai.Limits) (ai.Result, error) {
	if e.Pause != nil {
		e.Pause() // a glance may be over before the search looks at its limits
		limits.Poll = func() bool { e.Pause(); return true }
	}
	result, err := e.Searcher.AnalyseWith(ctx, ai.Request{History: h, Among: among, Style: ai.Style{Endings: endgame.MaxPieces}}, limits)
	switch {
	case err != nil:
		return ai.Result{}, err
	case result.CutShort:
		return ai.Result{}, ErrTangled
	default:
		return e.withLength(h, result), nil
	}
}

// withLength scores a move into a decided ending by the length of the game, if the tables know it, so that two such moves can be compared.
func (e *examination) withLength(h *game.History, r ai.Result) ai.Result {
	next := recent(h).After(h.Position().PathOf(r.Move))
	if !e.tactics.table.Covers(next.Position()) {
		return r
	}
	if plies, known := e.tactics.table.Forecast(next).Length(); known && r.Score.IsDecided() {
		r.Score = (eval.Win - eval.Score(plies+1)) * eval.Score(cmp.Compare(r.Score, 0))
	}
	r.Exact = true
	return r
}
