package analysisview

import (
	"math"

	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/view"
)

// Advice is what the engine shows on the board and beside it.
type Advice struct {
	Bar   Bar
	Arrow []view.Line
}

// Bar is how the game stands for the side at the bottom.
type Bar struct {
	Side game.Side
	// Share is that side's part of the bar, in percent. It is all or nothing only where the winner is known.
	Share   float64
	IsKnown bool
	Label   string
}

// mostEstimated is the largest share that an estimate gives.
const mostEstimated = 95

func newAdvice(words *i18n.Words, s Scene, h *game.History) Advice {
	a := Advice{Bar: newBar(words, s, h)}
	if m, ok := advised(s); ok && !s.HidesArrow {
		board := view.Board{Variant: h.Position().Variant(), Turned: s.Side == game.Dark}
		board.Arrow("advised", h.Position().PathOf(m))
		a.Arrow = board.Lines
	}
	return a
}

// advised returns the first move of the list under the board. The book and the engine may disagree.
func advised(s Scene) (m game.Move, ok bool) {
	switch {
	case s.Book != nil:
		return s.Book[0].Move, true
	case len(s.Ranking.Candidates) > 0:
		return s.Ranking.Candidates[0].Line[0], true
	default:
		return m, false
	}
}

func newBar(words *i18n.Words, s Scene, h *game.History) Bar {
	bar := func(lead float64, leader game.Side, label string) Bar {
		if leader != s.Side {
			lead = -lead
		}
		return Bar{s.Side, 50 + lead, true, words.T("bar.label", label)}
	}
	outcome, turn := match.New(match.Seats{}, h).Outcome(), h.Position().Turn()
	switch {
	case s.WhyNoGame() != nil || outcome == match.Unfinished && len(s.Ranking.Candidates) == 0:
		return Bar{Side: s.Side, Label: words.T("bar.unknown")}
	case outcome == match.Drawn:
		return bar(0, turn, words.T("status.draw"))
	case outcome != match.Unfinished:
		return bar(50, turn.Other(), s.sayOutcome(words, outcome))
	}
	best := s.Ranking.Candidates[0]
	leader, lead := turn, best.Score
	if lead < 0 {
		leader, lead = turn.Other(), -lead
	}
	men := float64(lead) / float64(eval.Man)
	share := min(50*coach.Chances(h.Position().Variant(), lead), mostEstimated-50)
	switch {
	case s.Ranking.Exact && best.Score.IsDecided():
		return bar(50, leader, s.sayExact(words, turn, best))
	case s.Ranking.Exact:
		return bar(0, leader, s.sayExact(words, turn, best))
	case best.Score.IsDecided():
		return bar(share, leader, words.T("bar.wins", s.name(words, leader)))
	case math.Round(10*men) == 0:
		return bar(share, leader, words.T("bar.even"))
	default:
		return bar(share, leader, words.T("bar.lead", s.name(words, leader), words.Decimal(men)))
	}
}

func arrowSwitch(words *i18n.Words, s Scene) view.Link {
	text := words.T("analysis.arrow.hide")
	if s.HidesArrow {
		text = words.T("analysis.arrow.show")
	}
	s.HidesArrow = !s.HidesArrow
	return view.Link{URL: s.step(s.Tree.Numbers()[s.At]), Text: text}
}
