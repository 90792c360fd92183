package view

import (
	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/play"
)

// listedMoves is how many rows of the move list come with every tap. Rendering
// is most of a tap's cost, so the list must not grow with the game.
const listedMoves = 10

// GamePage is a whole page around a game.
type GamePage struct {
	Frame
	play.Settings
	Game *Game
	Page string // the name that the page's forms go by
}

// Levels lists the levels to choose from.
func (GamePage) Levels() []ai.Level { return ai.Levels[:] }

// Variants lists the variants to choose from.
func (GamePage) Variants() []game.Variant { return game.Variants[:] }

// Sides lists the sides to choose from.
func (GamePage) Sides() []game.Side { return game.Sides[:] }

// Game is the part of the page that each tap replaces.
type Game struct {
	play.Settings
	Controls
	URL      string
	Fields   []Field
	Status   Status
	Board    *Board
	FEN      string
	Paths    string   // the player's legal paths
	Players  []Player // the player, then the computer
	Moves    MoveList
	Question *Question
	Daily    *Daily
	Back     string // leads to the review that a practice came from
}

// Controls is what decides the buttons under the board.
type Controls struct {
	State     play.State
	ReviewURL string

	CanUndo, CanRedo, CanReplay bool
	// NextLevel names the level to offer after a win, if there is one.
	NextLevel string
}

// Field is a hidden field of a form.
type Field struct{ Name, Value string }

// Player is one side's line of the score.
type Player struct {
	Name, Note string
	Taken      int
	TakenSide  game.Side
	TakenLabel string
}

// Question asks before something is thrown away.
type Question struct {
	Title, Detail, Yes string
	Action             string  // what the yes button does
	Fields             []Field // and what it needs to do it
}

// NewGame returns the view of a game. Notices go in the status.
func NewGame(words *i18n.Words, g *play.Game, record *play.Record, notices []string) *Game {
	v := &Game{
		Settings: g.Settings(),
		Controls: Controls{State: g.State(), CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), CanReplay: g.History().Len() > 0},
		Status:   newStatus(words, g, notices),
		Board:    gameBoard(g),
		FEN:      g.Position().FEN(),
		Moves:    newMoveList(g.History(), g.Dropped(), listedMoves),
	}
	if v.State == play.Turn {
		v.Paths = listPaths(g.Position())
	}
	wins := record.Tallies[v.Variant][v.Level].Wins
	v.Players = []Player{
		newPlayer(words, g, g.Side, words.T("game.you"), words.N("wins", wins)),
		newPlayer(words, g, g.Side.Other(), words.T("game.computer"), words.T("level."+g.Level.String())),
	}
	if next, ok := g.Level.Next(); ok && v.State == play.Won && g.Origin != play.FromDaily {
		v.NextLevel = words.T("level." + next.String())
	}
	return v
}

func newPlayer(words *i18n.Words, g *play.Game, side game.Side, name, note string) Player {
	began := game.MaxPieces
	if g.Origin == play.FromSetUp {
		began = g.History().At(0).Pieces(side.Other()).Count()
	}
	taken := began - g.Position().Pieces(side.Other()).Count()
	return Player{name, note, taken, side.Other(), words.T("game.taken", name, words.N("pieces", taken))}
}

func gameBoard(g *play.Game) *Board {
	b := NewBoard(g.Position(), g.Side)
	b.hold(g.Held())
	b.mark("target", g.Targets())
	switch {
	case g.MidCapture():
		b.mark("must", g.Held()[len(g.Held())-1].Bit())
	case g.State() == play.Turn:
		b.mark("must", g.Position().Capturers())
	}
	if hint, ok := g.Hint(); ok {
		b.mark("hint", setOf(hint.Squares()))
		b.arrow("hint", hint.Path)
	}
	b.markLast(g.History())
	return b
}
