package puzzle

import (
	"slices"

	"dam/internal/coach"
	"dam/internal/game"
)

// Theme is a kind of puzzle. Its value is used in links.
type Theme string

// The themes.
const (
	Capture      Theme = "capture"      // the right one of several captures, and no more
	TwoForOne    Theme = "two-for-one"  // gives some pieces and takes more
	Attack       Theme = "attack"       // wins pieces without giving any
	Breakthrough Theme = "breakthrough" // gets a king
	KingTrap     Theme = "king-trap"    // takes a king that could not be taken at first
	Blocking     Theme = "blocking"     // leaves no move, or only moves that give a piece away
	Ending       Theme = "ending"       // has at most endingPieces
)

// Themes lists them as pages do.
var Themes = []Theme{Capture, TwoForOne, Attack, Breakthrough, KingTrap, Blocking, Ending}

const endingPieces = 7

// ParseTheme returns the theme with this name, and whether there is one.
func ParseTheme(name string) (Theme, bool) { return Theme(name), slices.Contains(Themes, Theme(name)) }

// Tally returns what the solution wins and gives.
func (p Puzzle) Tally() coach.Tally { return coach.TallyOf(p.Solution) }

// Themes reads the puzzle's themes off its solution.
func (p Puzzle) Themes() []Theme {
	t, first, isLong := p.Tally(), p.Solution.Moves()[0], p.Solution.Len() > 1
	has := map[Theme]bool{
		Capture:      !isLong && first.IsCapture(),
		TwoForOne:    t.Lost > 0 && t.Taken > t.Lost,
		Attack:       isLong && t.Lost == 0 && t.Taken > 0,
		Breakthrough: isLong && t.Crowned > t.KingsLost,
		KingTrap:     t.KingsTaken > max(t.KingsLost, (first.Captured()&p.Start().Kings()).Count()),
		Blocking:     t.Ending == game.NoMoves || Squeezes(p.Solution),
		Ending:       p.Start().Occupied().Count() <= endingPieces,
	}
	return slices.DeleteFunc(slices.Clone(Themes), func(theme Theme) bool { return !has[theme] })
}

// Squeezes reports whether the opponent is at some point of a solver's line safe where it stands, but loses a piece by every move.
func Squeezes(line *game.History) bool {
	for ply := 1; ply < line.Len(); ply += 2 {
		at := line.At(ply)
		isSafe := func(m game.Move) bool { return at.Play(m).Capturers() == 0 }
		if at.Capturers()|at.Pass().Capturers() == 0 && !slices.ContainsFunc(at.AppendMoves(nil), isSafe) {
			return true
		}
	}
	return false
}
