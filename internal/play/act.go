package play

import (
	"cmp"
	"context"
	"errors"

	"dam/internal/browser"
	"dam/internal/compute"
	"dam/internal/game"
	"dam/internal/match"
)

// Outcome is what a command came to.
type Outcome struct {
	Game     *Game
	Question *Question
	// Problem is what stopped the command, or the computer's answer to it. All before that is saved.
	Problem error
	// OnlySelected says that a piece was chosen in the position that the command's page shows, and that nothing else changed.
	OnlySelected bool
}

// Act is the way of every tap: load, admit, apply, answer, count, save. Its
// error is the table's; what the rules or the engine refuse is in the outcome.
func Act(ctx context.Context, t Table, engine compute.Engine, cmd Command) (Outcome, error) {
	loaded, err := t.Load(ctx, cmd.gameID())
	if err != nil {
		return Outcome{}, err
	}
	g := loaded.Game
	if refused, admitted := cmd.admit(loaded); !admitted {
		return refused, nil
	}
	before, version := *g, g.Version()
	if !cmd.undoesUnseen(g) {
		count(ctx, t, g) // a result that was left for later
	}

	cmd.selectAsSeen(g)
	out := Outcome{Game: g}
	out.Question, out.Problem = loaded.Ask(ctx, t, askedBy[cmd.Action], cmd.Choice)
	if out.goesOn() {
		out.Game, out.Problem = apply(ctx, t, engine, g, cmd)
	}
	g = out.Game
	isSeen := cmd.Action != Reply && g.Match.IsOver() // the player ended it themselves
	if out.goesOn() {
		out.Problem = cmd.answer(ctx, engine, g)
	}
	if !cmd.CountLater || isSeen {
		count(ctx, t, g)
	}
	if cmd.Page != 0 && errors.Is(loaded.Lost, browser.ErrMissing) && out.goesOn() {
		out.Problem = NoCookie // though the page that sent the form set it
	}
	out.OnlySelected = cmd.Action == Tap && out.goesOn() && g.Marks.Selection.IsPiece() && before.Marks.Doubt == Hint{}

	if *g == before && g.Version() == version && cmd.Action != MakeRoom {
		return out, nil
	}
	g.Writer = cmd.Page
	return out, t.Save(ctx, g, version)
}

// answer lets the computer move within the same command, if that asks for it.
func (cmd Command) answer(ctx context.Context, engine compute.Engine, g *Game) error {
	if cmd.AndReply {
		return g.reply(ctx, engine)
	}
	if cmd.IfQuick && !g.Settings().Computer().IsTimed() {
		_ = g.reply(ctx, engine) // the move must be saved, and the script asks again for a reply that is missing
	}
	return nil
}

func (out Outcome) goesOn() bool { return out.Question == nil && out.Problem == nil }

// Look returns a table's game to be shown. It changes no move, but counts a result that was left for later.
func Look(ctx context.Context, t Table, id uint64) (Loaded, error) {
	loaded, err := t.Load(ctx, id)
	if err == nil && count(ctx, t, loaded.Game) {
		err = t.Save(ctx, loaded.Game, loaded.Game.Version())
	}
	return loaded, err
}

func count(ctx context.Context, t Table, g *Game) bool {
	finished, counts := g.settle()
	if counts {
		t.Count(ctx, finished)
	}
	return counts
}

// apply makes the one transition that a command stands for, and returns the table's game after it.
func apply(ctx context.Context, t Table, engine compute.Engine, g *Game, cmd Command) (*Game, error) {
	switch cmd.Action {
	case Tap:
		if cmd.Square == nil {
			return g, game.NotDarkSquare
		}
		return g, g.tapWithCare(ctx, engine, *cmd.Square)
	case Release:
		g.Marks.Selection, g.Marks.Doubt = game.Selection{}, Hint{}
		return g, nil
	case Insist:
		return g, g.insist(cmd.Doubted)
	case Careful, Careless:
		g.careful, g.Marks.Doubt = cmd.Action == Careful, Hint{}
		return g, nil
	case Reply:
		return g, g.reply(ctx, engine)
	case ShowHint:
		return g, g.showHint(ctx, engine)
	case Undo:
		return g, g.Undo()
	case Redo:
		return g, g.Redo()
	case OfferDraw:
		return g, g.offerDraw(ctx, engine)
	case ResignNow:
		return g, g.Resign()
	case Resign, AskToDraw: // or they would have asked
		return g, match.GameOver
	case Cancel, MakeRoom, Leave:
		return g, nil
	default:
		next, err := t.Replace(ctx, g, cmd)
		return cmp.Or(next, g), err
	}
}
