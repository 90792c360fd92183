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

// tapWithCare is [Game.Tap], except that Pas på holds back a move that gives pieces away.
func (g *Game) tapWithCare(ctx context.Context, engine compute.Engine, s game.Square) error {
	if !g.careful || !g.Settings().CanBeCareful() {
		return g.Tap(s)
	}
	if doubt := g.Marks.Doubt; doubt != (Hint{}) && doubt.Move().To() == s {
		return nil // the second half of a double tap
	}
	path, err := g.choose(s)
	if path == nil {
		if err == nil {
			g.Marks.Doubt = Hint{}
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
		g.Marks = Marks{Doubt: Hint{*path, reason}}
		return nil
	}
	return g.play(*path)
}

// insist makes the move that was held back, if it is the one that the player was asked about.
func (g *Game) insist(asked []game.Square) error {
	switch doubt := g.Marks.Doubt; {
	case doubt == Hint{}:
		return nil // it is made or dropped already
	case !slices.Equal(doubt.Squares(), asked):
		return Stale
	default:
		return g.play(doubt.Path)
	}
}
