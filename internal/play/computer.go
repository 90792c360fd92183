package play

import (
	"context"
	"slices"

	"dam/internal/ai"
	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
)

// DrawDeclined is the computer's no to a draw.
const DrawDeclined match.Refusal = "draw-declined"

// reply makes the computer's move, if it is to move.
func (g *Game) reply(ctx context.Context, engine compute.Engine) error {
	if g.State() != Thinking {
		return nil
	}
	answer, err := engine.Reply(ctx, compute.Request{History: g.Match.History(), Opponent: g.Settings().Computer(), Seed: g.Seed})
	if err != nil {
		return err
	}
	g.Marks = Marks{Rushed: answer.Rushed}
	return g.Match.Play(g.Side.Other(), g.Match.Position().PathOf(answer.Move))
}

// offerDraw ends the game as a draw if the computer accepts. It plays on in a
// position that it could not judge.
func (g *Game) offerDraw(ctx context.Context, engine compute.Engine) error {
	if g.Match.IsOver() {
		return match.GameOver
	}
	judged, err := engine.Analyse(ctx, g.Match.History(), nil, ai.Limits{})
	if err != nil {
		return err
	}
	if g.State() == Turn {
		judged.Score = -judged.Score
	}
	if judged.CutShort || !opponent.AcceptsDraw(g.Match.History(), judged.Score, judged.Exact) {
		return DrawDeclined
	}
	return g.unmark(g.Match.AgreeDraw(g.Side.Other()))
}

// showHint marks a good move among those that the player can still make.
func (g *Game) showHint(ctx context.Context, engine compute.Engine) error {
	if err := g.Match.CheckTurn(g.Side); err != nil {
		return err
	}
	if _, showing := g.Hint(); showing {
		return nil
	}
	paths := g.Marks.Selection.OpenPaths(g.Match.Position())
	var moves []game.Move
	for _, path := range paths {
		if !slices.Contains(moves, path.Move()) {
			moves = append(moves, path.Move())
		}
	}
	found, err := engine.Hint(ctx, g.Match.History(), moves)
	if err != nil {
		return err
	}
	path := paths[slices.IndexFunc(paths, func(path game.Path) bool { return path.Move() == found.Move })]
	g.Marks.Hint, g.Marks.Warning = Hint{path, coach.Why(g.Match.History(), found.Result)}, Hint{}
	g.Help.Hints++
	return nil
}
