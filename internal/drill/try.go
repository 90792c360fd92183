// Package drill runs a try at a set task, such as a puzzle or a board of a lesson:
// the moves, the answers to them, a hint, the solution, and a retry.
package drill

import (
	"context"
	"errors"

	"dam/internal/ai"
	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/game"
)

// Task is a position and what is to be done in it.
type Task interface {
	Start() game.Position
	// Judge answers the solver's move at the end of h.
	Judge(ctx context.Context, h *game.History, m game.Move) (Verdict, error)
	// Solution returns a way from the end of h to the goal, with the answers to it.
	Solution(ctx context.Context, h *game.History) ([]game.Move, error)
}

// Phase is how a try stands. Its value is stored in links.
type Phase uint8

// The phases.
const (
	Solving Phase = iota
	Solved
	Wrong
	Revealed // the solution
	phases
)

// Verdict is what a move comes to.
type Verdict struct {
	Phase Phase
	// Then is the opponent's reply while solving. Otherwise it is what follows, to be shown.
	Then   []game.Move
	Reason coach.Reason
}

// Try is somebody's way through a task. Its link holds all but the selection.
type Try struct {
	// Round counts the tasks before this one, where there is a series.
	Round int
	// Slips counts the wrong moves, hints and solutions, in the earlier rounds too.
	Slips int

	Phase  Phase
	Reason coach.Reason
	// Line is the accepted moves, and after them any wrong move or solution that is on show.
	Line *game.History
	// Stands counts the line's accepted plies, from which a retry begins. Shown counts those on the board.
	Stands, Shown int
	Hint          game.Path
	Held          game.Selection
}

// Board returns the moves that are on the board.
func (t Try) Board() *game.History { return t.Line.Slice(0, t.Shown) }

// Side returns the solver's side.
func (t Try) Side() game.Side { return t.Line.At(0).Turn() }

// IsAnswered reports whether the line goes on after the last move that the solver made.
func (t Try) IsAnswered() bool { return t.Line.Len() > t.Stands+1 }

// At returns the try with so many plies of its line on the board.
func (t Try) At(ply int) Try {
	t.Shown = ply
	return t
}

// Next returns the beginning of the next round.
func (t Try) Next() Try { return Try{Round: t.Round + 1, Slips: t.Slips} }

// On returns the try at a task: as it is, or from the start if its moves are not from there.
func (t Try) On(task Task) Try {
	if t.Line == nil || t.Line.At(0) != task.Start() {
		return Try{Round: t.Round, Slips: t.Slips, Line: game.NewHistory(task.Start())}
	}
	return t
}

// Retry takes back a wrong move or the solution.
func (t *Try) Retry() {
	if t.Phase == Wrong || t.Phase == Revealed {
		*t = Try{Round: t.Round, Slips: t.Slips, Line: t.Line.Slice(0, t.Stands), Stands: t.Stands, Shown: t.Stands}
	}
}

// Tap selects a piece or moves it one hop. After a wrong move, only a piece
// that could move instead begins a retry. Its error is a [game.Violation], or the task's.
func (t *Try) Tap(ctx context.Context, task Task, square game.Square) error {
	switch {
	case t.Phase == Solved, t.Phase == Wrong && t.Line.Paths()[t.Stands].Move().To() == square: // the second half of a double tap
		return nil
	case t.Phase != Solving:
		if held, canMove := game.Select(t.Line.At(t.Stands), []game.Square{square}); canMove {
			t.Retry()
			t.Held = held
		}
		return nil
	}
	held, path, err := t.Held.Tap(t.Line.Position(), square)
	if path == nil {
		t.Held = held
		return err
	}
	verdict, err := task.Judge(ctx, t.Line, path.Move())
	if err == nil {
		t.follow(*path, verdict)
	}
	return err
}

// follow makes a move, and lays out what comes of it. A reply is made at once.
func (t *Try) follow(path game.Path, v Verdict) {
	t.Line = t.Line.After(path)
	for _, m := range v.Then {
		t.Line.PlayMove(m)
	}
	t.Phase, t.Reason, t.Shown, t.Hint, t.Held = v.Phase, v.Reason, t.Stands+1, game.Path{}, game.Selection{}
	switch v.Phase {
	case Solving:
		t.Stands, t.Shown = t.Line.Len(), t.Line.Len()
	case Wrong, Revealed:
		t.Slips++
	default:
	}
}

// ShowHint marks the next move of the solution.
func (t *Try) ShowHint(ctx context.Context, task Task) error {
	t.Retry()
	if t.Phase != Solving || t.Hint != (game.Path{}) {
		return nil
	}
	solution, err := task.Solution(ctx, t.Line)
	if err == nil {
		t.Hint, t.Held = t.Line.Position().PathOf(solution[0]), game.Selection{}
		t.Slips++
	}
	return err
}

// Reveal lays out the rest of the solution.
func (t *Try) Reveal(ctx context.Context, task Task) error {
	t.Retry()
	if t.Phase != Solving {
		return nil
	}
	solution, err := task.Solution(ctx, t.Line)
	if err == nil {
		t.follow(t.Line.Position().PathOf(solution[0]), Verdict{Phase: Revealed, Then: solution[1:]})
	}
	return err
}

// Refute returns the verdict on a move that is wrong, with the best play against it.
func Refute(ctx context.Context, engine compute.Engine, memory coach.Memory, h *game.History, m game.Move) (Verdict, error) {
	v := Verdict{Phase: Wrong}
	err := engine.RunQuick(ctx, func(s *ai.Searcher, _ ai.Limits) error {
		line, reason, err := coach.Coach{Searcher: s, Nodes: coach.RefutationNodes, Memory: memory}.Refute(ctx, h, m)
		if err == nil {
			v.Then, v.Reason = line.Moves[1:], reason
		}
		return err
	})
	if errors.Is(err, coach.ErrTangled) {
		return v, nil // the move is wrong all the same
	}
	return v, err
}
