package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/match"
	"dam/internal/play"
)

// answer is an outcome on its way to the page.
type answer struct {
	play.Outcome
	status  int // 0 for 200
	notices []view.Notice
	sent    form
	page    uint32 // the one that asked, or 0
}

// conclude answers a POST. Only a program that made a bad request gets a whole
// page, since it needs the status and has no Back button.
func (h games) conclude(r *request, at place, out play.Outcome, page uint32) error {
	a := answer{Outcome: out, sent: r.form(), page: page}
	if err := a.explain(r); err != nil {
		return err
	}
	if r.wantsFragment() || a.status != 0 && !r.isNavigation() {
		return h.draw(r, at, a)
	}
	query := a.remarks(append(view.Unreadable(r.player.Unreadable()), a.notices...))
	return r.redirect(r.keepingFullScreen(at.links().Page, query))
}

// explain turns the outcome's problem into a notice and a status. One that has no words comes back.
func (a *answer) explain(r *request) error {
	problem := a.Problem
	switch {
	case problem == nil:
		return nil
	case errors.Is(problem, play.ErrNoSuchAction):
		problem = a.sent.bad("do")
	case a.sent.get("told") != "" && isMeantForAnotherBoard(problem):
		problem = play.Stale
	}
	notice, explained := view.Explain(problem)
	// The player's move is made, so a page shows it, with the button that asks for the reply.
	if status, busy := r.askToRetry(problem); busy && !r.wantsFragment() {
		notice, a.status = view.Busy, status
	} else if !explained {
		return problem
	} else if isBadRequest(problem) {
		a.status = http.StatusBadRequest
	}
	a.notices = append(a.notices, notice)
	return nil
}

// isMeantForAnotherBoard reports whether a tap failed as the rest of a move does when the board has changed.
func isMeantForAnotherBoard(problem error) bool {
	return slices.Contains([]error{game.NoPiece, game.WrongSide, match.NotYourTurn, match.GameOver}, problem)
}

// draw renders an answer, as a fragment for the page that asked or else as a new page.
func (h games) draw(r *request, at place, a answer) error {
	if a.page == 0 || !r.wantsFragment() {
		a.page = uint32(h.random()) | 1
	}
	var told []view.Field
	if slices.ContainsFunc(a.notices, func(n view.Notice) bool { return n.Key == view.Stale.Key }) {
		// The next tap may be meant for the old board: it must find nothing selected, and leave the notice up.
		a.Game.Marks.Selection, told = play.Selection{}, []view.Field{{Name: "told", Value: "1"}}
	}
	record := r.player.Record()
	model := view.NewGame(r.words, a.Game, at.links(), record, append(view.Unreadable(r.player.Unreadable()), a.notices...))
	model.Action, model.Whole = r.keepingFullScreen(model.Links.Page, url.Values{}), !r.wantsFragment()
	model.Fields, model.PageName = slices.Concat(stampFields(a.Game.Stamp(), a.page), told, model.Fields), formatPage(a.page)
	if q := a.Question; q != nil {
		if model.Question = view.NewQuestion(r.words, q); q.Yes == play.Replace {
			model.Question.Fields = a.sent.choiceFields()
		}
	}
	status, fragment := cmp.Or(a.status, http.StatusOK), at.fragment(r, a.Game, model)
	if r.wantsFragment() {
		return r.fragment(status, "game", fragment)
	}
	return r.render(status, at.page(r, model, fragment))
}

// gameFrame returns the frame of a page with a game.
func gameFrame(r *request, model *view.Game, name string, args ...any) view.Frame {
	frame := r.frame(name, args...)
	frame.Script, frame.Full = "js/game.js", r.isFullScreen()
	if r.c.Request().Method == http.MethodPost {
		frame.Address.Path = model.Links.Page
	}
	return frame
}
