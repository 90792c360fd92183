package play

import (
	"errors"
	"strconv"

	"dam/internal/browser"
	"dam/internal/game"
	"dam/internal/match"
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
	// Course stays the same while the game only goes on by moves, and changes when one is
	// taken back or put back, or the game is stopped. It is empty if the form does not say.
	Course string
}

// Stamp returns the stamp for a form that shows the game.
func (g *Game) Stamp() Stamp {
	plies := g.Match.Dropped() + g.Match.History().Len() // a move raises this and the version alike
	return Stamp{g.ID, g.Match.Moment(), strconv.Itoa(g.Match.Version() - plies)}
}

// admit reports whether a command may change the game, and otherwise what comes of it.
func (cmd Command) admit(l Loaded) (refused Outcome, admitted bool) {
	refused.Game = l.Game
	stamped := cmd.Stamp != nil
	switch {
	case stamped && errors.Is(l.Lost, browser.ErrMissing):
		refused.Problem = NoCookie
	case stamped && l.Lost != nil: // the page says that the cookie cannot be read
	case stamped && cmd.isStale(l.Game):
		refused.Problem = Stale
	case stamped && (cmd.isOvertaken(l.Game) || cmd.isRepeated(l.Game)): // dropped without a notice
	case l.Obstacle != nil && (cmd.Action == Cancel || cmd.Action == Leave):
	case l.Obstacle != nil && cmd.Action != MakeRoom:
		refused.Question = l.Obstacle
	default:
		return Outcome{}, true
	}
	return refused, false
}

// isStale reports whether the command's page has missed what another page did.
func (cmd Command) isStale(g *Game) bool {
	return cmd.Page != g.Writer && (cmd.Stamp.Game != g.ID || cmd.Stamp.Moment != g.Match.Moment())
}

// isOvertaken reports whether the command was queued behind one of its own page
// that has made it pointless: the start of another game, or for a tap any move.
func (cmd Command) isOvertaken(g *Game) bool {
	return cmd.Stamp.Game != g.ID || cmd.Action == Tap && cmd.Stamp.Moment != g.Match.Moment()
}

// isRepeated reports whether the command would change the game's course, and its own page
// has done so since the form was drawn. One that was only queued behind a move is not repeated.
func (cmd Command) isRepeated(g *Game) bool {
	switch cmd.Action {
	case Undo, Redo, ResignNow, OfferDraw:
		return cmd.Page == g.Writer && cmd.Stamp.Course != "" && cmd.Stamp.Course != g.Stamp().Course
	default:
		return false
	}
}

// undoesUnseen reports whether the command takes a move back before the player has seen the answer to it.
func (cmd Command) undoesUnseen(g *Game) bool {
	return cmd.Action == Undo && cmd.Stamp.Moment != g.Match.Moment()
}

func (cmd Command) gameID() uint64 {
	if cmd.Stamp == nil {
		return 0
	}
	return cmd.Stamp.Game
}

// selectAsSeen gives the game the selection that the player saw, if they saw its present position.
func (cmd Command) selectAsSeen(g *Game) {
	if cmd.Stamp != nil && cmd.Stamp.Moment == g.Match.Moment() && g.State() == Turn {
		g.Marks.Selection, _ = game.Select(g.Match.Position(), cmd.From) // an impossible one selects nothing
	}
}
