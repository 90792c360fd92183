package view

import (
	"dam/internal/i18n"
	"dam/internal/play"
	"dam/internal/review"
)

// AddPractice asks for a better move than the one played, and then says whether it was one.
func (v *Game) AddPractice(words *i18n.Words, t *review.Practice, g *play.Game) {
	v.Chip = Chip{Text: words.T("practice.back"), URL: v.Links.Review}
	if v.Card != nil {
		v.Card.Steps = []Control{reviewControl(words, "back-to-review", v.Links), newControl(words, play.Again)}
	}
	_, hinted := g.Hint()
	plies, played := len(g.Match.Chosen()), t.Subject.History.Paths()[t.Ply-1]
	asks := plies == 0 && !hinted && !g.State().IsOver()
	if asks {
		v.Board.arrow("played", played)
	}
	switch {
	case v.Status.IsNotice:
	case asks:
		v.Status.Detail, v.Status.Spoken = words.T("practice.ask"), words.T("practice.played", played.Notation(v.Board.Variant))
	case plies > 0 && plies <= 2 && !hinted:
		v.Status.Detail = words.T("practice." + t.Attempt().String())
	}
}
