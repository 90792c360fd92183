package friend

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"dam/internal/game"
	"dam/internal/player"
)

// Invitation describes a new game.
type Invitation struct {
	Terms
	// HostSide is nil to draw lots.
	HostSide *game.Side
	// Names are by role, as typed. A guest by link gives their own.
	Names [2]string
	// Pass is a secret of the form that was sent, if it has one. It tells a repeated form from a new one.
	Pass Pass
}

// Check returns a [match.Refusal] if the game cannot be made.
func (in Invitation) Check() error {
	_, hostErr := tidyName(in.Names[Host])
	_, guestErr := tidyName(in.Names[Guest])
	return cmp.Or(in.check(), hostErr, guestErr)
}

// hostPass returns the same pass for the same form with the same choices.
func (in Invitation) hostPass() Pass {
	if !in.Pass.isSound() {
		return NewPass()
	}
	side := "random"
	if in.HostSide != nil {
		side = in.HostSide.String()
	}
	return Pass(digest(fmt.Sprintf("%s %v %v %s %q", in.Pass, in.Start.Variant(), in.Terms, side, in.Names)))
}

// Begin makes a game, with a browser in the host's seat. An invitation that is repeated before anything
// has happened in its game gives that seat again, since the first answer may be lost with its cookie.
func (s *Service) Begin(ctx context.Context, in Invitation, host player.ID) (*Game, error) {
	if err := in.Check(); err != nil {
		return nil, err
	}
	var names [2]string
	names[Host], _ = tidyName(in.Names[Host])
	if in.OneDevice {
		names[Guest], _ = tidyName(in.Names[Guest])
	}
	side, pass := cmp.Or(in.HostSide, &game.Sides[s.Random()%2]), in.hostPass()
	for {
		g := newGame(in.Terms, *side, names, host, pass, s.Now())
		err := s.Store.SaveFriendGame(ctx, Change{Game: g, At: s.Now(), Reseated: true})
		if !errors.Is(err, ErrConflict) {
			return g, err
		}
		var isRepeat bool
		err = s.change(ctx, g.ID, func(made *Game) {
			isRepeat = made.Settled == g.Settled && made.admit(host, pass) == nil
			g = made
		})
		if isRepeat || err != nil {
			return g, err
		}
		pass = NewPass() // the player has gone back to the form for another game
	}
}
