package live

import (
	"cmp"
	"context"
	"errors"

	"dam/internal/game"
	"dam/internal/player"
)

// ErrPassUsed reports a host's pass that has made a game in which something has happened since.
var ErrPassUsed = errors.New("live: the pass has made a game already")

// Setup describes a new game.
type Setup struct {
	Terms
	// Names are by role, as typed. The guest's is used only at one device: a guest who joins gives their own.
	Names [2]string
}

// Check returns a [match.Refusal] if the game cannot be made.
func (s Setup) Check() error {
	_, err := s.tidyNames()
	return cmp.Or(s.check(), err)
}

func (s Setup) tidyNames() ([2]string, error) {
	host, hostErr := tidyName(s.Names[Host])
	guest, guestErr := tidyName(s.Names[Guest])
	if !s.OneDevice {
		guest = ""
	}
	return [2]string{Host: host, Guest: guest}, cmp.Or(hostErr, guestErr)
}

// Create makes a game with a browser in the host's seat. The game's ID follows from the pass. So a call that is
// repeated gives the same game and seat again, or [ErrPassUsed] once that game has been joined or played in.
func (s *Service) Create(ctx context.Context, setup Setup, hostSide game.Side, host player.ID, pass Pass) (*Game, error) {
	names, err := setup.tidyNames()
	if err := cmp.Or(setup.check(), err); err != nil {
		return nil, err
	}
	g := newGame(setup.Terms, hostSide, names, host, pass, s.Now())
	err = s.Store.SaveLiveGame(ctx, Change{Game: g, At: s.Now(), Reseated: true})
	if !errors.Is(err, ErrConflict) {
		return g, err
	}
	var isRepeat bool
	untouched := g.Settled
	err = s.change(ctx, g.ID, func(stored *Game) {
		g = stored
		isRepeat = g.Settled == untouched && g.admit(host, pass) == nil
	})
	if err == nil && !isRepeat {
		return nil, ErrPassUsed
	}
	return g, err
}
