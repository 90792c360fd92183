// Package coach judges a move, and says why in terms that a beginner knows.
package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"dam/internal/ai"
	"dam/internal/game"
)

// NodesPerMove is the search that a move is judged by. A count of nodes, unlike
// a time, gives the same verdict on every machine.
const NodesPerMove = 300_000

// Analyser searches the last position of a history, among the given moves if
// there are any. [ai.Searcher.Analyse] is one.
type Analyser func(context.Context, *game.History, []game.Move, ai.Limits) (ai.Result, error)

// ErrTangled reports a position with too many captures to follow, in which a
// verdict would be a guess.
var ErrTangled = errors.New("coach: the position is too tangled to judge")

// sound is the analyser, but with [ErrTangled] for a search that was cut short.
func (a Analyser) sound(ctx context.Context, h *game.History, among []game.Move, limits ai.Limits) (ai.Result, error) {
	result, err := a(ctx, h, among, limits)
	if err == nil && result.CutShort {
		return ai.Result{}, ErrTangled
	}
	return result, err
}

// Verdict is the judgement of one of the player's moves.
type Verdict struct {
	// Ply is the length of the history once the move is played.
	Ply   int
	Grade Grade
	// Before and After are the player's winning chances with the best move and with this one.
	Before, After float64

	// The rest is only for a graded move.

	Fault Reason // of the move played
	Merit Reason // of the better move, or of a combination
	// Played and Better are what follows each move, beginning with it.
	Played, Better []game.Move
}

// Drop returns the winning chances that the move threw away.
func (v Verdict) Drop() float64 { return v.Before - v.After }

// Judge judges a move in the last position of h, with at most four searches of
// so many nodes. Its error is the analyser's, or [ErrTangled].
func Judge(ctx context.Context, analyse Analyser, h *game.History, m game.Move, nodes uint64) (Verdict, error) {
	p := h.Position()
	chances := func(r ai.Result) float64 { return Chances(p.Variant(), r.Score) }
	limits := ai.Limits{Nodes: nodes}
	if len(p.AppendMoves(nil)) == 1 {
		limits.Nodes /= 4 // it is only for the graph
	}
	best, err := analyse.sound(ctx, h, nil, limits)
	played := best
	if err == nil && best.Move != m {
		played, err = analyse.sound(ctx, h, []game.Move{m}, ai.Limits{Nodes: nodes, Depth: best.Depth})
	}
	// A close call gets a deeper look at both moves, so that a good one is seldom blamed.
	if grade := gradeOf(chances(best) - chances(played)); err == nil && (grade == Inaccuracy || grade == Mistake) {
		if played, err = analyse.sound(ctx, h, []game.Move{m}, limits); err == nil {
			best, err = analyse.sound(ctx, h, []game.Move{best.Move}, ai.Limits{Nodes: nodes, Depth: played.Depth})
		}
	}
	if err != nil {
		return Verdict{}, err
	}

	v := Verdict{Ply: h.Len() + 1, Before: max(chances(best), chances(played)), After: chances(played)}
	if v.Grade = gradeOf(v.Drop()); v.Grade.IsFault() {
		v.Fault, v.Merit = fault(p, played, best), Merit(p, best)
		v.Played, v.Better = shown(p, played.Line), shown(p, best.Line)
	} else if merit := Merit(p, played); merit.Motif == Sacrifice && p.Play(m).Capturers() != 0 && len(p.AppendMoves(nil)) > 1 {
		v.Grade, v.Merit, v.Played = Combination, merit, shown(p, played.Line)
	}
	return v, nil
}

// Credit keeps the praise for a combination only if the player saw it through,
// and tells it as it went. Otherwise the sacrifice may have been an accident.
func Credit(h *game.History, v Verdict) Verdict {
	var line []game.Move
	for _, path := range h.Paths()[v.Ply-1 : min(h.Len(), v.Ply+2*shownPlies)] {
		line = append(line, path.Move())
	}
	p := h.At(v.Ply - 1)
	if merit := Merit(p, ai.Result{Move: line[0], Line: line}); merit.Motif == Sacrifice {
		v.Merit, v.Played = merit, shown(p, line)
		return v
	}
	return Verdict{Ply: v.Ply, Before: v.Before, After: v.After}
}

// Moments returns the verdicts that mattered most, the weightiest first: up to
// three, of which one is a combination if the player found any.
func Moments(verdicts []Verdict) []Verdict {
	const most = 3
	var faults, combinations []Verdict
	for _, v := range verdicts {
		if v.Grade.IsFault() {
			faults = append(faults, v)
		} else if v.Grade == Combination {
			combinations = append(combinations, v)
		}
	}
	slices.SortStableFunc(faults, func(a, b Verdict) int { return cmp.Compare(b.Drop(), a.Drop()) })
	slices.SortStableFunc(combinations, func(a, b Verdict) int { return (b.Merit.Won - b.Merit.Lost) - (a.Merit.Won - a.Merit.Lost) })
	faults = faults[:min(len(faults), most-min(len(combinations), 1))]
	return append(faults, combinations[:min(len(combinations), most-len(faults))]...)
}

// Attempt is how a second try at a move turned out. Its value is stored in cookies.
type Attempt uint8

// The attempts.
const (
	NotTried Attempt = iota
	SameMove
	NoBetter
	Better // but still a fault
	Good

	Attempts // is their number
)

func (a Attempt) String() string {
	return [...]string{"not-tried", "same-move", "no-better", "better", "good"}[a]
}

// Retry judges the move tried against the one first played in the last position of h.
func Retry(ctx context.Context, analyse Analyser, h *game.History, first, tried game.Move) (Attempt, error) {
	if tried == first {
		return SameMove, nil
	}
	now, err := Judge(ctx, analyse, h, tried, NodesPerMove)
	if err != nil {
		return NotTried, err
	}
	if !now.Grade.IsFault() {
		return Good, nil
	}
	then, err := analyse.sound(ctx, h, []game.Move{first}, ai.Limits{Nodes: NodesPerMove})
	switch {
	case err != nil:
		return NotTried, err
	case gradeOf(now.After-Chances(h.Position().Variant(), then.Score)) != Ungraded:
		return Better, nil
	default:
		return NoBetter, nil
	}
}
