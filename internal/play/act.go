package play

import (
	"context"
	"errors"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/player"
)

// Outcome is what a command came to.
type Outcome struct {
	Game     *Game
	Question *Question
	// Problem is what stopped the command, or the computer's answer to it. All before that is saved.
	Problem error
}

// Act is the way of every tap: load, admit, apply, answer, count, save. Its
// error is the table's; what the rules or the engine refuse is in the outcome.
func Act(ctx context.Context, t Table, engine opponent.Engine, cmd Command) (Outcome, error) {
	loaded, err := t.Load(ctx, cmd.gameID())
	if err != nil {
		return Outcome{}, err
	}
	out := Outcome{Game: loaded.Game}
	var admitted bool
	switch admitted, out.Problem = cmd.admit(loaded); {
	case !admitted:
		return out, nil
	case loaded.Obstacle != nil && cmd.Action != MakeRoom:
		if cmd.Action != Cancel {
			out.Question = loaded.Obstacle
		}
		return out, nil
	}

	before, version := *out.Game, out.Game.Version()
	cmd.selectAsSeen(out.Game)
	out.Problem = out.apply(ctx, t, engine, cmd)
	g := out.Game
	if cmd.AndReply && out.Problem == nil && out.Question == nil {
		out.Problem = g.reply(ctx, engine)
	}
	if finished, counts := g.settle(); counts {
		t.Count(ctx, finished)
	}
	if cmd.Stamp == nil && cmd.Page != 0 && errors.Is(loaded.Lost, player.ErrMissing) && out.Problem == nil {
		out.Problem = NoCookie // though the page that sent the form set it
	}
	if *g == before && g.Version() == version && cmd.Action != MakeRoom {
		return out, nil
	}
	g.Writer = cmd.Page
	return out, t.Save(ctx, g, version)
}

func (cmd Command) gameID() uint64 {
	if cmd.Stamp == nil {
		return 0
	}
	return cmd.Stamp.Game
}

// apply makes the one transition that a command stands for.
func (out *Outcome) apply(ctx context.Context, t Table, engine opponent.Engine, cmd Command) error {
	switch g := out.Game; cmd.Action {
	case Tap:
		if cmd.Square == nil {
			return game.NotDarkSquare
		}
		return g.Tap(*cmd.Square)
	case Release:
		g.Marks.Selection = Selection{}
	case Reply:
		return g.reply(ctx, engine)
	case ShowHint:
		return g.showHint(ctx, engine)
	case Undo:
		return g.Undo()
	case Redo:
		return g.Redo()
	case OfferDraw:
		return g.offerDraw(ctx, engine)
	case Resign:
		if g.Match.IsOver() {
			return match.GameOver
		}
		out.Question = &Question{Topic: AskResign, Yes: ResignNow}
	case ResignNow:
		return g.Resign()
	case Cancel, MakeRoom:
	default:
		return out.replace(ctx, t, cmd)
	}
	return nil
}

func (out *Outcome) replace(ctx context.Context, t Table, cmd Command) error {
	next, err := t.Replace(ctx, out.Game, cmd)
	switch {
	case err != nil:
		return err
	case cmd.Action == NewGame && out.Game.InProgress():
		out.Question = &Question{Topic: AskNew, Yes: Replace, Settings: new(next.Settings())}
	default:
		out.Game = next
	}
	return nil
}
