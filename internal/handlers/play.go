package handlers

import (
	"bytes"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/play"
)

// action is what one of the form's buttons does.
type action func(*visit, *table) error

// makeRoom is the action that answers a table's obstacle with yes.
const makeRoom = "make-room"

// actions are named by the field "do". A form without it taps a square.
var actions = map[string]action{
	"reply":      reply,
	"hint":       hint,
	"undo":       func(_ *visit, t *table) error { return t.game.Undo() },
	"redo":       func(_ *visit, t *table) error { return t.game.Redo() },
	"release":    func(_ *visit, t *table) error { t.game.Release(); return nil },
	"cancel":     func(*visit, *table) error { return nil },
	"draw":       offerDraw,
	makeRoom:     func(_ *visit, t *table) error { t.keep(); return nil },
	"resign":     askToResign,
	"resign-now": func(_ *visit, t *table) error { return t.game.Resign() },
}

// playGame answers the game's form.
func playGame(open opener) func(*visit) error {
	return func(v *visit) error {
		t, err := open(v)
		if err != nil {
			return err
		}
		act, err := v.chooseAction(t)
		if err == nil {
			err = v.apply(t, act)
		}
		return v.conclude(t, err)
	}
}

// conclude answers a POST whose action ended with err.
func (v *visit) conclude(t *table, err error) error {
	if status, busy := v.askToRetry(err); busy && !v.wantsFragment() {
		// The player's move is made, so show it, with the button that asks for the reply.
		v.notify("notice.busy")
		return v.show(t, status)
	}
	status, err := v.explain(err)
	if err != nil {
		return err
	}
	return v.answer(t, status)
}

// chooseAction returns what the form asks for, or nil if the form was drawn
// for a game that has since changed.
func (v *visit) chooseAction(t *table) (action, error) {
	form, err := v.readStamp()
	if err != nil {
		return nil, err
	}
	t.page = form.page
	name := v.field("do")
	act, isTap := actions[name], name == ""
	switch {
	case isTap:
		act = tap
	case act == nil:
		if act = t.actions[name]; act == nil {
			return nil, v.badField("do")
		}
	}
	if t.obstacle != nil && name != t.obstacle.Action && name != "cancel" {
		act = func(_ *visit, t *table) error { t.question = t.obstacle; return nil }
	}

	if !v.honours(form, t, isTap) {
		act = nil
	}
	return act, nil
}

// apply runs an action, counts the result if the game ended, and stores the
// game if it changed.
func (v *visit) apply(t *table, act action) error {
	if act == nil {
		return nil
	}
	before := t.game.Encode(play.MaxGameBytes)
	err := act(v, t)
	if err == nil && t.question == nil && !v.wantsFragment() {
		err = reply(v, t) // there is no script to ask for it
	}
	if result, counts := t.game.Settle(); counts {
		t.count(result)
	}
	if !bytes.Equal(t.game.Encode(play.MaxGameBytes), before) {
		t.game.Writer = t.page
		t.keep()
	}
	return err
}

func tap(v *visit, t *table) error {
	name := v.field("square")
	square, dark := game.ParseSquare(name)
	switch {
	case dark:
		before := t.game.Position()
		if err := t.game.Tap(square); err != nil || t.moved == nil || t.game.Position() == before {
			return err
		}
		return t.moved()
	case game.IsCoordinate(name):
		return game.NotDarkSquare
	default:
		return v.badField("square")
	}
}

func reply(v *visit, t *table) error {
	if t.game.State() != play.Thinking {
		return nil
	}
	req := t.game.Request()
	result, err := v.think(func(hurry bool) (ai.Result, error) {
		req.Hurry = hurry
		return v.Engine.Reply(v.ctx(), req)
	})
	if err != nil {
		return err
	}
	v.Metrics.Reply(req.Level, result)
	t.game.Reply(result.Move)
	t.game.Rushed = result.Rushed
	return nil
}

func hint(v *visit, t *table) error {
	if err := t.game.CheckTurn(); err != nil {
		return err
	}
	if _, showing := t.game.Hint(); showing {
		return nil
	}
	result, err := v.think(func(bool) (ai.Result, error) { return v.Engine.Hint(v.ctx(), t.game.History(), t.game.Choices()) })
	if err != nil {
		return err
	}
	t.game.ShowHint(result)
	return nil
}

func offerDraw(v *visit, t *table) error {
	if t.game.State().IsOver() {
		return play.GameOver
	}
	assessed, err := v.analyse(v.ctx(), t.game.History(), nil, ai.Limits{})
	if err != nil {
		return err
	}
	return t.game.OfferDraw(assessed)
}

func askToResign(v *visit, t *table) error {
	if t.game.State().IsOver() {
		return play.GameOver
	}
	t.question = v.question("resign", "resign-now")
	return nil
}

// question returns the question whose words begin with "ask." and the topic.
func (v *visit) question(topic, action string, args ...any) *view.Question {
	key := "ask." + topic
	return &view.Question{
		Title: v.words.T(key), Detail: v.words.T(key+".detail", args...), Yes: v.words.T(key + ".yes"), Action: action,
	}
}
