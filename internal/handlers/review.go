package handlers

import (
	"net/http"
	"strconv"

	"dam/internal/handlers/view"
	"dam/internal/review"
	"dam/templates"
)

// reviews is Gennemgang.
type reviews struct{ reviewer *review.Reviewer }

func subjectInPath(r *request) (review.Subject, error) {
	r.keepUnlisted()
	return review.ParseLink(r.c.Param("link"))
}

// show answers with the review as far as it has come. The query says what is
// on the board: the move, and perhaps a step in a line that follows from it.
func (h reviews) show(r *request) error {
	subject, err := subjectInPath(r)
	if err != nil {
		return err
	}
	report, err := h.reviewer.Report(r.ctx(), subject)
	if err != nil {
		return err
	}
	at := view.Place{Ply: -1, Line: r.c.QueryParam("line"), Answer: r.c.QueryParam("answer") == "1"}
	if ply, err := strconv.Atoi(r.c.QueryParam("ply")); err == nil {
		at.Ply = min(max(ply, 0), subject.History.Len())
	}
	at.Step, _ = strconv.Atoi(r.c.QueryParam("step"))

	model := view.NewReview(r.words, subject, report, at, r.placeInFile(r.c.Param("file"), r.c.Param("game")))
	share := r.origin() + model.URL
	if r.wantsFragment() {
		return r.fragment(http.StatusOK, "review", templates.Review(r.words, model, share))
	}
	page := view.ReviewPage{Frame: r.frame("review"), Review: model, Share: share}
	if page.Script, page.Unlisted = "js/review.js", true; !model.Done {
		page.Refresh = 2
	}
	return r.render(http.StatusOK, templates.ReviewPage(page))
}

func (reviews) export(r *request) error {
	subject, err := subjectInPath(r)
	if err != nil {
		return err
	}
	return export(r, subject.Sheet, "")
}
