package playpages

import (
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"dam/internal/handlers/web"
	"dam/internal/play"
	"dam/internal/review"
	"dam/internal/routes"
	"dam/internal/view"
	"dam/internal/view/playview"
	"dam/internal/view/reviewview"
	"dam/templates"
)

// practicePlace is "Prøv igen herfra".
type practicePlace struct{ *review.Practice }

// readMove reads the reviewed game in the path, and the ply that is to be tried again.
func readMove(r *web.Request) (review.Subject, int, error) {
	r.KeepUnlisted()
	subject, err := review.ParseLink(r.Param("link"))
	ply := r.ParamNumber("ply")
	if err == nil && (ply < 1 || ply > subject.History.Len()) {
		err = echo.ErrNotFound
	}
	return subject, ply, err
}

func (h Handlers) openPractice(r *web.Request) (place, error) {
	subject, ply, err := readMove(r)
	if err != nil {
		return nil, err
	}
	round, err := strconv.ParseUint(r.Param("round"), 36, 64)
	if err != nil {
		round = 0 // which is whatever round is kept
	}
	return practicePlace{&review.Practice{Player: r.Player, Engine: h.engineFor(r), Subject: subject, Ply: ply, Round: round, Random: h.Random}}, nil
}

// beginPractice sends the player on to a new round. What is kept makes way only at their first tap there.
func (h Handlers) beginPractice(r *web.Request) error {
	subject, ply, err := readMove(r)
	if err != nil {
		return err
	}
	return r.Redirect(practiceURL(subject.Link(), ply, h.Random()|1))
}

func practiceURL(link string, ply int, round uint64) string {
	if round == 0 {
		return routes.KeptPractice.With(link, ply)
	}
	return routes.Practice.With(link, ply, strconv.FormatUint(round, 36))
}

func (p practicePlace) links() view.Links {
	link := p.Subject.Link()
	back := routes.Review.With(link) + reviewview.Place{Ply: p.Ply}.Query()
	return view.Links{Page: practiceURL(link, p.Ply, p.Round), Review: back, Away: back}
}

func (p practicePlace) subject(*play.Game) review.Subject { return p.Subject }

func (p practicePlace) fragment(r *web.Request, g *play.Game, model *view.Game) templ.Component {
	playview.AddPractice(model, r.Words, p.Practice, g)
	return templates.Game(r.Words, model)
}

func (practicePlace) page(r *web.Request, model *view.Game, fragment templ.Component) templ.Component {
	frame := gameFrame(r, "practice")
	frame.Unlisted = true
	return templates.GamePage(frame, model, fragment)
}
