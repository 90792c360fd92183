package view

import (
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/play"
	"dam/internal/player"
)

// listedMoves is how many rows of the move list come with every tap. A tap's
// cost and size must not grow with the game.
const listedMoves = 10

// Game is the part of the page that each tap replaces.
type Game struct {
	play.Settings
	Controls
	Fields   []Field
	Page     string // the name that the page's forms go by
	Status   Status
	Board    *Board
	FEN      string
	Paths    string   // the player's legal paths
	Players  []Player // the player, then the computer
	Moves    MoveList
	Question *Question
	// InPractice leaves out the link to the game's own review.
	InPractice bool
}

// Controls is what decides the buttons under the board.
type Controls struct {
	State          play.State
	URL, ReviewURL string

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
	Action             play.Action // what the yes button does
	Fields             []Field     // and what it needs to do it
}

// NewQuestion words a question.
func NewQuestion(words *i18n.Words, q *play.Question) *Question {
	var args []any
	if s := q.Settings; s != nil {
		args = append(args, VariantName(words, s.Variant), OpponentName(words, s.Opponent))
	}
	if q.Day != nil {
		args = append(args, words.Date(q.Day.Date()))
	}
	key := "ask." + string(q.Topic)
	return &Question{Title: words.T(key), Detail: words.T(key+".detail", args...), Yes: words.T(key + ".yes"), Action: q.Yes}
}

// NewGame returns the view of a game. Notices go in the status.
func NewGame(words *i18n.Words, g *play.Game, record *player.Record, notices []Notice) *Game {
	v := &Game{
		Settings: g.Settings(),
		Controls: Controls{State: g.State(), CanUndo: g.CanUndo(), CanRedo: g.Match.CanRedo(), CanReplay: g.Match.History().Len() > 0},
		Status:   newStatus(words, g, Sentences(words, notices)),
		Board:    gameBoard(g),
		FEN:      g.Match.Position().FEN(),
		Moves:    newMoveList(g.Match.History(), g.Match.Dropped(), listedMoves),
	}
	if v.State == play.Turn {
		v.Paths = listPaths(g.Match.Position())
	}
	wins := record.Tallies[player.Pairing{Variant: v.Variant, Opponent: v.Opponent}].Wins
	v.Players = []Player{
		newPlayer(words, g, g.Side, words.T("game.you"), words.N("wins", wins)),
		newPlayer(words, g, g.Side.Other(), words.T("game.computer"), OpponentName(words, v.Opponent)),
	}
	if next := v.Opponent.Opponent().Next; next != "" && v.State == play.Won && g.Origin != play.FromDaily {
		v.NextLevel = OpponentName(words, next)
	}
	return v
}

func newPlayer(words *i18n.Words, g *play.Game, side game.Side, name, note string) Player {
	began := game.MaxPieces
	if g.Origin == play.FromSetUp {
		began = g.Match.History().At(0).Pieces(side.Other()).Count()
	}
	taken := began - g.Match.Position().Pieces(side.Other()).Count()
	return Player{name, note, taken, side.Other(), words.T("game.taken", name, words.N("pieces", taken))}
}

func gameBoard(g *play.Game) *Board {
	b := NewBoard(g.Match.Position(), g.Side)
	held := g.Marks.Selection.Squares()
	b.hold(held)
	b.mark("target", g.Marks.Selection.Targets(g.Match.Position()))
	switch {
	case g.Marks.Selection.MidCapture():
		b.mark("must", held[len(held)-1].Bit())
	case g.State() == play.Turn:
		b.mark("must", g.Match.Position().Capturers())
	}
	if hint, ok := g.Hint(); ok {
		b.mark("hint", setOf(hint.Squares()))
		b.arrow("hint", hint.Path)
	}
	b.markLast(g.Match.History())
	return b
}
