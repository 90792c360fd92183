package handlers

import (
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/internal/review"
)

// reviewCost is what a new review takes from its client's thinking time.
const reviewCost = 4 * time.Second

// toReview sends the player on to the review of a table's game. The game's own
// page links here, since the review's link would make every tap's answer larger.
func toReview(open opener) func(*visit) error {
	return func(v *visit) error {
		t, err := open(v)
		if err != nil {
			return err
		}
		return v.redirect(view.ReviewURL(t.game.Review()))
	}
}

// reviewed returns the game in the path.
func (v *visit) reviewed() (review.Game, error) {
	v.c.Response().Header().Set("X-Robots-Tag", "noindex, nofollow")
	return review.ParseLink(v.c.Param("link"))
}

// showReview answers with the review as far as it has come. The query says
// what is on the board: the move, and perhaps a step in a line that follows from it.
func showReview(v *visit) error {
	g, err := v.reviewed()
	if err != nil {
		return err
	}
	report, err := v.Reviews.Report(g, func() error { return v.spend(reviewCost) })
	if err != nil {
		return err
	}
	at := view.Place{Ply: -1, Line: v.c.QueryParam("line")}
	if ply, err := strconv.Atoi(v.c.QueryParam("ply")); err == nil {
		at.Ply = min(max(ply, 0), g.History.Len())
	}
	at.Step, _ = strconv.Atoi(v.c.QueryParam("step"))

	model := view.NewReview(v.words, g, report, at)
	if v.wantsFragment() {
		return v.fragment(http.StatusOK, "review", model)
	}
	page := view.ReviewPage{Frame: v.frame("review"), Review: model, Share: v.origin() + model.URL}
	page.Script, page.Unlisted, page.Refresh = "js/review.js", true, !model.Done
	return v.render(http.StatusOK, "review-page", page)
}

// practiceTable is "Prøv igen herfra". It has a cookie of its own, so it never costs the free game.
func practiceTable(v *visit) (*table, error) {
	g, err := v.reviewed()
	if err != nil {
		return nil, err
	}
	ply, _ := strconv.Atoi(v.c.Param("ply"))
	if ply < 1 || ply > g.History.Len() {
		return nil, echo.ErrNotFound
	}

	t := &table{url: view.PracticeURL(g, ply), frame: v.frame("practice")}
	t.frame.Unlisted = true
	p := play.NewPractice(v.gameID(), g, ply)
	t.keep = func() { v.jar.Set(practiceCookie, p.Encode()) }
	kept, lost := load(v, practiceCookie, play.DecodePractice)
	switch t.lost = lost; {
	case lost != nil:
		t.keep()
	case kept.Seed == p.Seed:
		p = kept
	case kept.InProgress() && kept.OwnPlies() > 2: // more than the one try and its answer
		t.obstacle = v.question("practice-room", makeRoom)
	}

	t.game = p.Game
	t.moved = func() (err error) {
		if h := p.History(); p.OwnPlies() == 1 {
			first, tried := g.History.Paths()[ply-1].Move(), h.Paths()[h.Len()-1].Move()
			p.Attempt, err = review.Retry(v.ctx(), v.analyse, g.History.Slice(0, ply-1), first, tried)
		}
		return err
	}
	t.decorate = func(model *view.Game) { model.AddPractice(v.words, p, g, ply) }
	t.actions = map[string]action{
		"again": func(v *visit, t *table) error {
			p = play.NewPractice(v.Random(), g, ply)
			t.game = p.Game
			return nil
		},
	}
	return t, nil
}
