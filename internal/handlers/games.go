package handlers

import (
	"errors"
	"net/http"
	"path"

	"github.com/a-h/templ"

	"dam/internal/handlers/view"
	"dam/internal/metrics"
	"dam/internal/opponent"
	"dam/internal/play"
	"dam/internal/review"
)

// place is a table together with its page. Each way to play has one.
type place interface {
	play.Table
	// url is where the page is, and where its form goes.
	url() string
	// fragment returns what each tap replaces, once the table is loaded.
	fragment(r *request, g *play.Game, model *view.Game) templ.Component
	// page returns the whole page around that.
	page(r *request, model *view.Game, fragment templ.Component) templ.Component
}

// opener finds the place that a request is about.
type opener func(*request) (place, error)

// games answers for a game against the computer, at any place.
type games struct {
	engine  opponent.Engine
	metrics *metrics.Metrics
	random  func() uint64
}

func (h games) engineFor(r *request) opponent.Engine {
	return meteredEngine{h.engine, r.allowance, h.metrics, r.c.Response().Header()}
}

// show answers a GET, which changes no game.
func (h games) show(open opener) handler {
	return func(r *request) error {
		at, g, err := h.look(r, open)
		if err != nil {
			return err
		}
		return h.draw(r, at, play.Outcome{Game: g}, 0)
	}
}

// toReview sends the player on to the review of a place's game. The game's own
// page links here, since the review's link would make every tap's answer larger.
func (h games) toReview(open opener) handler {
	return func(r *request) error {
		_, g, err := h.look(r, open)
		if err != nil {
			return err
		}
		return r.redirect(view.ReviewURL(review.Of(g)))
	}
}

func (h games) look(r *request, open opener) (place, *play.Game, error) {
	at, err := open(r)
	if err != nil {
		return nil, nil, err
	}
	loaded, err := at.Load(r.ctx(), h.random())
	return at, loaded.Game, err
}

// act answers the game's form.
func (h games) act(open opener) handler {
	return func(r *request) error {
		cmd, err := r.form().command()
		return h.run(r, open, cmd, err)
	}
}

// run applies a command, unless reading it failed, and answers.
func (h games) run(r *request, open opener, cmd play.Command, unread error) error {
	if unread != nil {
		at, g, err := h.look(r, open)
		if err != nil {
			return err
		}
		return h.draw(r, at, play.Outcome{Game: g, Problem: unread}, cmd.Page)
	}
	at, err := open(r)
	if err != nil {
		return err
	}
	cmd.AndReply = !r.wantsFragment()
	out, err := play.Act(r.ctx(), at, h.engineFor(r), cmd)
	switch {
	case err != nil:
		return err
	case errors.Is(out.Problem, play.ErrNoSuchAction):
		out.Problem = r.form().bad("do")
	case !r.wantsFragment() && out.Problem == nil && out.Question == nil && r.player.Unreadable() == nil:
		return r.redirect(at.url())
	}
	return h.draw(r, at, out, cmd.Page)
}

// draw renders an outcome, as a fragment for the page that asked or else as a new page.
func (h games) draw(r *request, at place, out play.Outcome, page uint32) error {
	record := r.player.Record()
	status, notices := http.StatusOK, view.Unreadable(r.words, r.player.Unreadable())
	if out.Problem != nil {
		text, explained := view.Explain(r.words, out.Problem)
		status = statusOf(out.Problem)
		// The player's move is made, so a page shows it, with the button that asks for the reply.
		if busyStatus, busy := r.askToRetry(out.Problem); busy && !r.wantsFragment() {
			status, text = busyStatus, r.words.T("notice.busy")
		} else if !explained {
			return out.Problem
		}
		notices = append(notices, text)
	}
	if page == 0 || !r.wantsFragment() {
		page = uint32(h.random()) | 1
	}

	model := view.NewGame(r.words, out.Game, record, notices)
	model.URL, model.ReviewURL = at.url(), path.Join(at.url(), "review")
	model.Fields, model.Page = stampFields(out.Game.Stamp(), page), formatPage(page)
	if q := out.Question; q != nil {
		if model.Question = view.NewQuestion(r.words, q); q.Yes == play.Replace {
			model.Question.Fields = r.form().choiceFields()
		}
	}
	fragment := at.fragment(r, out.Game, model)
	if r.wantsFragment() {
		return r.fragment(status, "game", fragment)
	}
	return r.render(status, at.page(r, model, fragment))
}

// gameFrame returns the frame of a page with a game.
func gameFrame(r *request, model *view.Game, name string, args ...any) view.Frame {
	frame := r.frame(name, args...)
	if frame.Script = "js/game.js"; r.c.Request().Method == http.MethodPost {
		frame.Address.Path = model.URL
	}
	return frame
}
