package play

import (
	"slices"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/review"
)

// Held returns the move in progress: the selected piece's square, then each
// square it has landed on. It is always the beginning of a legal path.
func (g *Game) Held() []game.Square { return g.held }

// MidCapture reports whether the player has made a jump and must go on.
func (g *Game) MidCapture() bool { return len(g.held) > 1 }

// Tap selects a piece, or moves the selected piece one hop. Its error is a
// [Refusal] or a [game.Violation].
func (g *Game) Tap(s game.Square) error {
	if err := g.CheckTurn(); err != nil {
		return err
	}
	if len(g.held) > 0 && g.held[len(g.held)-1] == s {
		return nil // many players double-tap
	}

	p := g.Position()
	tried := append(slices.Clip(g.held), s)
	if !g.MidCapture() && p.Own().Has(s) {
		tried = []game.Square{s}
	}
	switch paths := g.pathsFrom(tried); {
	case len(paths) > 0 && len(paths[0].Squares()) == len(tried):
		g.advance(paths[0])
	case len(paths) > 0:
		g.held = tried
	case g.MidCapture():
		return game.MustContinue
	case len(tried) == 1:
		return p.WhyNotFrom(s)
	default:
		return p.WhyNot(tried)
	}
	return nil
}

// Release lets go of the selected piece, taking back any jumps it has made.
func (g *Game) Release() { g.held = nil }

// Targets returns the squares that the selected piece can land on next.
func (g *Game) Targets() (targets game.Bitboard) {
	if len(g.held) > 0 {
		for _, path := range g.pathsFrom(g.held) {
			targets |= path.Squares()[len(g.held)].Bit()
		}
	}
	return targets
}

func (g *Game) pathsFrom(prefix []game.Square) []game.Path {
	return slices.DeleteFunc(g.Position().Paths(), func(path game.Path) bool { return !path.HasPrefix(prefix) })
}

// openPaths returns the paths that the player can still make without taking a jump back.
func (g *Game) openPaths() []game.Path {
	if g.MidCapture() {
		return g.pathsFrom(g.held)
	}
	return g.Position().Paths()
}

// Choices returns the moves that a hint may choose among.
func (g *Game) Choices() []game.Move {
	var moves []game.Move
	for _, path := range g.openPaths() {
		if !slices.Contains(moves, path.Move()) {
			moves = append(moves, path.Move())
		}
	}
	return moves
}

// Hint is a good move, and why it is good if there is a plain reason.
type Hint struct {
	game.Path
	Reason review.Reason
}

// ShowHint marks what a search found among the [Game.Choices], until the position changes.
func (g *Game) ShowHint(found ai.Result) {
	if _, showing := g.Hint(); !showing {
		g.Hints++
	}
	paths := g.openPaths()
	path := paths[slices.IndexFunc(paths, func(path game.Path) bool { return path.Move() == found.Move })]
	g.hint = Hint{path, review.Merit(g.Position(), found)}
}

// Hint returns the hint on show, if there is one that the player can still follow.
func (g *Game) Hint() (Hint, bool) {
	return g.hint, g.hint != Hint{} && (!g.MidCapture() || g.hint.HasPrefix(g.held))
}
