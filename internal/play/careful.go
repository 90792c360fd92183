package play

import (
	"context"
	"slices"

	"dam/internal/ai"
	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/game"
	"dam/internal/opponent"
)

// CanBeCareful reports whether Pas på is offered against the opponent.
func (s Settings) CanBeCareful() bool {
	return s.Opponent == opponent.Easy || s.Opponent == opponent.Buddy
}

// tapWithCare is [Game.Tap], except that Pas på warns of a move that gives pieces away, and does not make it.
func (g *Game) tapWithCare(ctx context.Context, engine compute.Engine, s game.Square) error {
	if !g.careful || !g.Settings().CanBeCareful() {
		return g.Tap(s)
	}
	if warning := g.Marks.Warning; warning != (Hint{}) && warning.Move().To() == s {
		return nil // the second half of a double tap
	}
	path, err := g.choose(s)
	if path == nil {
		if err == nil {
			g.Marks.Warning = Hint{}
		}
		return err
	}

	if hint, isShown := g.Hint(); isShown && hint.Move() == path.Move() {
		return g.play(*path) // Tip looks further than Pas på does
	}
	var reason coach.Reason
	var isGift bool
	if err := engine.RunQuick(ctx, func(*ai.Searcher, ai.Limits) error {
		_, reason, isGift = coach.Gift(g.Match.History(), path.Move())
		return nil
	}); err != nil {
		return err
	}
	g.Help.Guarded = true
	if isGift {
		g.Marks = Marks{Warning: Hint{*path, reason}}
		return nil
	}
	return g.play(*path)
}

// playAnyway makes the move that Pas på warned of, if it is the one that the player was asked about.
func (g *Game) playAnyway(asked []game.Square) error {
	switch warning := g.Marks.Warning; {
	case warning == Hint{}:
		return nil // it is made or dropped already
	case !slices.Equal(warning.Squares(), asked):
		return Stale
	default:
		return g.play(warning.Path)
	}
}
