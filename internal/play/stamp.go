package play

import (
	"errors"

	"dam/internal/match"
	"dam/internal/player"
)

// The reasons that a command is not applied at all.
const (
	Stale    match.Refusal = "stale"
	NoCookie match.Refusal = "no-cookie"
)

// Stamp is what a form says about the game as it stood when the form was drawn.
type Stamp struct {
	Game   uint64
	Moment string
	Held   string // the selection
}

// Stamp returns the stamp for a form that shows the game.
func (g *Game) Stamp() Stamp { return Stamp{g.ID, g.Match.Moment(), g.Marks.Selection.String()} }

// admit reports whether the command was meant for the game as it is, and if the
// player would wonder, why not. A page's queued requests carry old stamps, so
// those are judged more mildly when nothing but that page has changed the game.
func (cmd Command) admit(l Loaded) (ok bool, why error) {
	if cmd.Stamp == nil {
		return true, nil
	}
	form, now := *cmd.Stamp, l.Game.Stamp()
	switch {
	case errors.Is(l.Lost, player.ErrMissing):
		return false, NoCookie
	case l.Lost != nil:
		return false, nil // the player is told of the cookie instead
	case form == now, cmd.From != nil && form.Game == now.Game && form.Moment == now.Moment:
		return true, nil
	case cmd.Page != l.Game.Writer:
		return false, Stale
	default:
		return form.Game == now.Game && (form.Moment == now.Moment || cmd.Action != Tap), nil
	}
}

// selectAsSeen gives the game the selection that the player saw in its position.
func (cmd Command) selectAsSeen(g *Game) {
	if cmd.From != nil && cmd.Stamp.Moment == g.Match.Moment() && g.State() == Turn {
		g.Marks.Selection, _ = Select(g.Match.Position(), *cmd.From) // a made-up one selects nothing
	}
}
