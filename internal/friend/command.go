package friend

import (
	"time"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/play"
	"dam/internal/player"
)

// The actions that only two people have. The others are those of package play.
const (
	Join    play.Action = "join"
	Accept  play.Action = "accept"
	Decline play.Action = "decline"
	Rematch play.Action = "rematch"
	Claim   play.Action = "claim" // a game that the other has left
)

// Buttons lists the actions that a game's form can name.
var Buttons = []play.Action{
	Join, Accept, Decline, Rematch, Claim,
	play.Release, play.Cancel, play.Undo, play.OfferDraw, play.AskToDraw, play.Resign, play.ResignNow,
}

// The reasons that a command is refused, besides those of a match.
const (
	Watching     match.Refusal = "watching"
	NotBegun     match.Refusal = "not-begun"
	NotAbandoned match.Refusal = "not-abandoned"
)

// Command is one thing that someone did.
type Command struct {
	Action play.Action
	// Version and Settled are the game's as the form showed it.
	Version, Settled int
	// From is the selection that the player saw. The server keeps none.
	From []game.Square
	// Square is the one tapped, or nil for a light one.
	Square *game.Square
	// Name and Pass are the guest's, for [Join].
	Name string
	Pass Pass
}

// Outcome is what a command came to, for the one who sent it.
type Outcome struct {
	Game *Game
	Viewer
	Held game.Selection
	// Asks is what to ask before going on, if anything.
	Asks play.Topic
	// Problem is what stopped the command, which has then changed nothing.
	Problem error
	// OnlySelected says that a piece was chosen in the very version that the form showed.
	OnlySelected bool
}

// Show returns the game as a browser sees it, with its selection and its question if they still hold.
func (g *Game) Show(key player.Key, settled int, held []game.Square, asks play.Topic) Outcome {
	out := Outcome{Game: g, Viewer: g.ViewerOf(key)}
	if !out.Seated || settled != g.Settled || g.Match.IsOver() {
		return out
	}
	if g.IsTurnOf(out.Role) {
		out.Held, _ = game.Select(g.Match.Position(), held) // a made-up one selects nothing
	}
	if asks == play.AskResign || asks == play.AskDraw && g.HasBegun() {
		out.Asks = asks
	}
	return out
}

var askedBy = map[play.Action]play.Topic{play.Resign: play.AskResign, play.AskToDraw: play.AskDraw}

// apply makes the one change that a command stands for, if its seat and version allow it.
func (g *Game) apply(who player.ID, cmd Command, now time.Time) Outcome {
	key := who.Key()
	out := g.Show(key, cmd.Settled, cmd.From, askedBy[cmd.Action])
	switch isAnswer := cmd.Action == Accept || cmd.Action == Decline; {
	case cmd.Action == play.Cancel, out.Asks != "":
	case cmd.Action == play.Release, cmd.Action == play.Undo && out.Held.MidCapture():
		out.Held = game.Selection{}
	case cmd.Action == Join:
		out.Problem = g.join(who, cmd.Name, cmd.Pass, now)
	case !out.Seated:
		out.Problem = Watching
	case cmd.Settled != g.Settled, isAnswer && cmd.Version != g.Version:
		out.Problem = play.Stale
	case !g.HasBegun() && cmd.Action != play.ResignNow:
		out.Problem = NotBegun
	case cmd.Action == play.Tap:
		out.Held, out.Problem = g.tap(g.SideOf(out.Role), out.Held, cmd.Square, now)
		out.OnlySelected = out.Problem == nil && out.Held.IsPiece() && cmd.Version == g.Version
	default:
		out.Problem = g.press(out.Role, cmd.Action, now)
	}
	out.Viewer = g.ViewerOf(key)
	if cmd.Settled != g.Settled {
		out.Held = game.Selection{}
	}
	return out
}

func (g *Game) tap(side game.Side, held game.Selection, square *game.Square, now time.Time) (game.Selection, error) {
	if err := g.Match.CheckTurn(side); err != nil {
		return held, err
	}
	if square == nil {
		return held, game.NotDarkSquare
	}
	held, path, err := held.Tap(g.Match.Position(), *square)
	if path == nil {
		return held, err
	}
	return held, g.settleUnless(g.Match.Play(side, *path), now)
}

func (g *Game) press(role Role, action play.Action, now time.Time) error {
	switch side := g.SideOf(role); action {
	case play.Undo:
		return g.offer(match.Offer{Kind: match.TakeBackAsked, By: side}, now)
	case play.OfferDraw:
		return g.offer(match.Offer{Kind: match.DrawOffered, By: side}, now)
	case Rematch:
		return g.offer(match.Offer{Kind: match.RematchOffered, By: side}, now)
	case Accept, Decline:
		return g.answer(side, action == Accept, now)
	case play.ResignNow:
		return g.settleUnless(g.Match.Resign(side), now)
	case Claim:
		if !g.CanClaim(role) {
			return NotAbandoned
		}
		return g.settleUnless(g.Match.Abandon(side.Other()), now)
	default: // one that would have asked first
		return match.GameOver
	}
}

// settleUnless settles a change unless it failed, and returns its error.
func (g *Game) settleUnless(err error, now time.Time) error {
	if err == nil {
		g.settle(now)
	}
	return err
}
