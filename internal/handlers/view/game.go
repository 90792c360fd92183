package view

import (
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/opponent"
	"dam/internal/play"
	"dam/internal/player"
)

const (
	// NewGameURL opens the new-game sheet.
	NewGameURL = "/?sheet=1"
	// DrawnOpening is the value of the field "opening" that has the first moves drawn by lot.
	DrawnOpening = "drawn"
)

// Sheet is the choice of a new game.
type Sheet struct {
	play.Settings
	Drawn   bool
	FEN     string
	Open    bool
	Problem string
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
	question := newQuestion(words, key, q.Yes, args...)
	if q.Leaves {
		question.No.Do, question.No.Label = play.Leave, words.T(key+".no")
		question.InStatus = true
	}
	return question
}

// NewGame returns the view of a game against the computer. Notices go in the status.
func NewGame(words *i18n.Words, g *play.Game, links Links, record *player.Record, notices []Notice) *Game {
	s, state := g.Settings(), g.State()
	var toMove *play.Selection
	if state == play.Turn {
		toMove = &g.Marks.Selection
	}
	v := newTable(g.Match, g.Side, toMove)
	if hint, ok := g.Hint(); ok {
		v.Board.mark("hint", setOf(hint.Squares()))
		v.Board.arrow("hint", hint.Path)
	}
	v.Board.markLast(g.Match.History())
	v.Links, v.Hooks.Level, v.Hooks.State = links, s.Opponent.String(), string(state)
	v.Status = newStatus(words, g, Sentences(words, notices))
	v.Chip.Text = OpponentName(words, s.Opponent) + " · " + VariantName(words, s.Variant)

	var wins string
	if n := record.Tallies[player.Pairing{Variant: s.Variant, Opponent: s.Opponent}].Wins; n > 0 {
		wins = words.N("wins", n)
	}
	v.Near = newPlayer(words, g.Match.Position(), g.Side, piecesAtFirst(g, g.Side.Other()), words.T("game.you"), wins)
	v.Far = newPlayer(words, g.Match.Position(), g.Side.Other(), piecesAtFirst(g, g.Side), words.T("game.computer"), "")
	if s.Opponent == opponent.Buddy {
		v.Far.Name, v.Ladder = OpponentName(words, s.Opponent), NewLadder(words, stepNow(g))
		v.Chip.Text = words.T("level.buddy.step", s.Step) + " · " + VariantName(words, s.Variant)
	}
	v.addControls(words, g)
	v.addCare(words, g)
	if state.IsOver() {
		v.Card = newCard(words, g, links, record)
	}
	return v
}

func piecesAtFirst(g *play.Game, side game.Side) int {
	if g.Origin == play.FromSetUp {
		return g.Match.History().At(0).Pieces(side).Count()
	}
	return game.MaxPieces
}

func (v *Game) addControls(words *i18n.Words, g *play.Game) {
	undo, redo := newControl(words, play.Undo).idleUnless(g.CanUndo()), newControl(words, play.Redo).idleUnless(g.Match.CanRedo())
	if g.Match.IsOver() {
		v.Controls, v.Menu = []Control{undo, reviewControl(words, "review", v.Links)}, []Control{redo, newControl(words, play.Again)}
		return
	}
	v.Controls, v.Menu = []Control{undo, newControl(words, play.ShowHint)}, []Control{redo, drawControl(words, v.Links), newControl(words, play.Resign)}
	if g.State() == play.Thinking {
		v.Controls = append(v.Controls, newControl(words, play.Reply))
	}
}

func reviewControl(words *i18n.Words, label string, links Links) Control {
	return Control{Name: "review", Label: words.T("action." + label), URL: links.Review}
}
