package view

import (
	"dam/internal/i18n"
	"dam/internal/play"
	"dam/internal/review"
)

// AddPractice asks for a better move than the one played, and then says whether it was one.
func (v *Game) AddPractice(words *i18n.Words, t *review.Practice, g *play.Game) {
	v.ReviewURL, v.NextLevel, v.InPractice = ReviewURL(t.Subject)+Place{Ply: t.Ply}.Query(), "", true
	if v.Status.IsNotice {
		return
	}
	_, hinted := g.Hint()
	switch plies := len(g.Match.Chosen()); {
	case plies == 0 && !hinted && !g.State().IsOver():
		first := t.Subject.History.Paths()[t.Ply-1]
		v.Status.Detail = words.T("practice.ask", first.Notation(v.Variant))
	case plies > 0 && plies <= 2 && !hinted:
		v.Status.Detail = words.T("practice." + t.Attempt().String())
	}
}
