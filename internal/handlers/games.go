package handlers

import (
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
	// links says where the page is and where it leads, once the table is loaded.
	links() view.Links
	// subject returns what a review of the place's game is about.
	subject(g *play.Game) review.Subject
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
	return meteredEngine{h.engine, h.metrics, r.c.Response().Header()}
}

// show answers a GET, which changes no game.
func (h games) show(open opener) handler {
	return func(r *request) error {
		at, loaded, err := h.look(r, open)
		if err != nil {
			return err
		}
		notices, topic := r.query().remarks(loaded.Game)
		choice, _ := r.query().choice() // a bad one is refused when the question is answered
		question, _ := loaded.Ask(r.ctx(), at, topic, choice)
		return h.draw(r, at, answer{Outcome: play.Outcome{Game: loaded.Game, Question: question}, notices: notices, sent: r.query()})
	}
}

// toReview sends the player on to the review of a place's game. The game's own
// page links here, since the review's link would make every tap's answer larger.
func (h games) toReview(open opener) handler {
	return func(r *request) error {
		at, loaded, err := h.look(r, open)
		if err != nil {
			return err
		}
		return r.redirect(view.ReviewURL(at.subject(loaded.Game)))
	}
}

func (h games) look(r *request, open opener) (place, play.Loaded, error) {
	at, err := open(r)
	if err != nil {
		return nil, play.Loaded{}, err
	}
	loaded, err := play.Look(r.ctx(), at, h.random())
	return at, loaded, err
}

// act answers the game's form.
func (h games) act(open opener) handler {
	return func(r *request) error {
		cmd, err := r.form().command()
		if !r.wantsFragment() && err == nil {
			cmd.From, err = r.form().squares("held") // a page without the script has no taps on their way
		}
		cmd.Action = r.askingFirst(cmd.Action)
		return h.run(r, open, cmd, err)
	}
}

// askingFirst knows that the button for a draw posts do=draw, which acts at once, to an address that asks first.
func (r *request) askingFirst(action play.Action) play.Action {
	if action == play.OfferDraw && r.query().get("ask") == string(play.AskDraw) {
		return play.AskToDraw
	}
	return action
}

// run applies a command, unless reading it failed, and answers.
func (h games) run(r *request, open opener, cmd play.Command, unread error) error {
	if unread != nil {
		at, loaded, err := h.look(r, open)
		if err != nil {
			return err
		}
		return h.conclude(r, at, play.Outcome{Game: loaded.Game, Problem: unread}, cmd.Page)
	}
	at, err := open(r)
	if err != nil {
		return err
	}
	cmd.AndReply = !r.wantsFragment()
	out, err := play.Act(r.ctx(), at, h.engineFor(r), cmd)
	if err != nil {
		return err
	}
	if out.OnlySelected && r.showsSelection() {
		return r.acknowledge()
	}
	if away := at.links().Away; cmd.Action == play.Leave && away != "" {
		return r.redirect(away)
	}
	return h.conclude(r, at, out, cmd.Page)
}
