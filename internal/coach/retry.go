package coach

import (
	"context"

	"dam/internal/game"
)

// Attempt is how a second try at a move turned out. Its value is stored in cookies.
type Attempt uint8

// The attempts.
const (
	NotTried Attempt = iota
	SameMove
	NoBetter
	Better // but still a fault
	Good
	Worse
	StillLoses // material, though it is better

	Attempts // is their number
)

func (a Attempt) String() string {
	return [...]string{"not-tried", "same-move", "no-better", "better", "good", "worse", "still-loses"}[a]
}

// Retry judges the move tried against the one first played in the last position
// of h. It goes by the winning chances, and by the material where those are alike.
func (c Coach) Retry(ctx context.Context, h *game.History, first, tried game.Move) (Attempt, error) {
	if tried == first {
		return SameMove, nil
	}
	now, err := c.Judge(ctx, h, tried)
	if err != nil {
		return NotTried, err
	}
	then, err := c.Judge(ctx, h, first)
	if err != nil {
		return NotTried, err
	}
	tactics := new(tactician)
	saved := tactics.follow(h, tried)[0].pieces() - tactics.follow(h, first)[0].pieces()
	isBetter, isWorse := gradeOf(now.After-then.After) != Ungraded, gradeOf(then.After-now.After) != Ungraded
	switch isRecommended := then.Grade.IsFault() && then.Better.Moves[0] == tried; {
	case isRecommended:
		return Good, nil
	case isWorse, saved < 0 && !isBetter:
		return Worse, nil
	case !now.Grade.IsFault() && (saved > 0 || now.After > then.After || !then.Grade.IsFault()):
		return Good, nil
	case (isBetter || saved > 0) && now.Played.losesMaterial():
		return StillLoses, nil
	case isBetter, saved > 0:
		return Better, nil
	default:
		return NoBetter, nil
	}
}
