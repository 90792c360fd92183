package view

import (
	"dam/internal/i18n"
	"dam/internal/play"
	"dam/internal/review"
)

// AddPractice asks for a better move than the one played, and then says whether it was one.
func (v *Game) AddPractice(words *i18n.Words, p *play.Practice, reviewed review.Game, ply int) {
	v.Back = ReviewURL(reviewed) + Place{Ply: ply}.Query()
	v.ReviewURL, v.NextLevel = v.Back, ""
	if v.Status.IsNotice {
		return
	}
	_, hinted := p.Hint()
	switch {
	case p.OwnPlies() == 0 && !hinted && !p.State().IsOver():
		first := reviewed.History.Paths()[ply-1]
		v.Status.Detail = words.T("practice.ask", first.Notation(v.Variant))
	case p.OwnPlies() > 0 && p.OwnPlies() <= 2 && !hinted:
		v.Status.Detail = words.T("practice." + p.Attempt.String())
	}
}
