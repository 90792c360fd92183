package coach

import (
	"context"
	"slices"

	"dam/internal/ai"
	"dam/internal/game"
)

// refutationPlies is how far a refutation is followed, unless it is in mid-capture.
const refutationPlies = 6

// Gift returns what a move gives away by force, and a line that shows it. It reports
// false if the move loses nothing, gets it back, or no other move would lose less.
func Gift(h *game.History, m game.Move) (Line, Reason, bool) {
	grade, story := (&examination{h: h}).notice(m)
	return story.Played, story.Fault, grade == Note
}

// Refute answers a move that is known to be wrong with the best play against it.
// If that costs the mover nothing, the reason is [MissesGain].
func (c Coach) Refute(ctx context.Context, h *game.History, m game.Move) (Line, Reason, error) {
	if line, reason, isGift := Gift(h, m); isGift {
		return line, reason, nil
	}
	e := &examination{Coach: c, h: h, variant: h.Position().Variant()}
	found, err := e.search(ctx, h, []game.Move{m}, ai.Limits{Nodes: c.Nodes})
	if err != nil {
		return Line{}, Reason{}, err
	}
	course, err := e.playOut(ctx, found, refutationPlies)
	if err != nil {
		return Line{}, Reason{}, err
	}
	line := course.after(refutationPlies)
	if answered := slices.IndexFunc(course, func(l Line) bool { return len(l.Moves) > 1 }); len(line.Moves) == 1 && answered >= 0 {
		line = course[answered]
	}
	return line, line.shows(harm(line, Line{})), nil
}

// ChancesAfter returns the mover's winning chances after a move.
func (c Coach) ChancesAfter(ctx context.Context, h *game.History, m game.Move) (float64, error) {
	e := &examination{Coach: c, h: h, variant: h.Position().Variant()}
	found, err := e.search(ctx, h, []game.Move{m}, ai.Limits{Nodes: c.Nodes})
	return e.chances(found), err
}
