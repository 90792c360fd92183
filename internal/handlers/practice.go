package handlers

import (
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/internal/review"
	"dam/templates"
)

// practices is "Prøv igen herfra".
type practices struct{ games games }

func (h practices) open(r *request) (place, error) {
	subject, err := subjectInPath(r)
	if err != nil {
		return nil, err
	}
	ply, _ := strconv.Atoi(r.c.Param("ply"))
	if ply < 1 || ply > subject.History.Len() {
		return nil, echo.ErrNotFound
	}
	round, _ := strconv.ParseUint(r.c.Param("round"), 36, 64) // without one, it is whatever is kept
	return practicePlace{&review.Practice{
		Player: r.player, Engine: h.games.engineFor(r), Subject: subject, Ply: ply, Round: round, Random: h.games.random,
	}}, nil
}

// begin sends the player on to a new round. What is kept makes way only at their first tap there.
func (h practices) begin(r *request) error {
	subject, err := subjectInPath(r)
	if err != nil {
		return err
	}
	ply, _ := strconv.Atoi(r.c.Param("ply")) // the round's page refuses a bad one
	return r.redirect(view.PracticeURL(subject, ply, h.games.random()|1))
}

type practicePlace struct{ *review.Practice }

func (p practicePlace) links() view.Links {
	back := view.ReviewURL(p.Subject) + view.Place{Ply: p.Ply}.Query()
	return view.Links{Page: view.PracticeURL(p.Subject, p.Ply, p.Round), Review: back, Away: back}
}

func (p practicePlace) subject(*play.Game) review.Subject { return p.Subject }

func (p practicePlace) fragment(r *request, g *play.Game, model *view.Game) templ.Component {
	model.AddPractice(r.words, p.Practice, g)
	return templates.Game(r.words, model)
}

func (practicePlace) page(r *request, model *view.Game, fragment templ.Component) templ.Component {
	frame := gameFrame(r, model, "practice")
	frame.Unlisted = true
	return templates.GamePage(frame, model, fragment)
}
