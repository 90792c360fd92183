package view

import (
	"slices"
	"strings"

	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/play"
)

// nearQuietLimit is how many plies before the 25-move draw the status warns of it.
const nearQuietLimit = 20

// Status is the words above the board.
type Status struct {
	Headline string
	Detail   string
	IsNotice bool   // the detail answers something that the player just did
	Reply    string // the computer's move, if that is the news
}

func newStatus(words *i18n.Words, g *play.Game, notices []string) Status {
	details := slices.Concat(notices, remarks(words, g))
	if len(details) == 0 {
		details = append(details, background(words, g))
	}
	s := Status{Headline: words.T("status." + headline(g)), Detail: strings.Join(details, " "), IsNotice: len(notices) > 0}
	if _, hinted := g.Hint(); !s.IsNotice && !hinted && g.HasMoved() {
		s.Reply = lastReply(words, g)
	}
	return s
}

// Unseen returns what only a screen reader is told.
func (s Status) Unseen() string {
	if strings.Contains(s.Detail, s.Reply) {
		return ""
	}
	return s.Reply
}

func headline(g *play.Game) string {
	switch state := g.State(); {
	case state != play.Turn:
		return string(state)
	case g.Marks.Selection.MidCapture():
		return "continue"
	case g.Match.Position().Capturers() != 0:
		return "must-capture"
	default:
		return "turn"
	}
}

// remarks returns what the player must not miss.
func remarks(words *i18n.Words, g *play.Game) []string {
	if state := g.State(); state.IsOver() {
		return []string{words.T("reason." + string(state) + "." + g.Match.Reason())}
	}
	if hint, ok := g.Hint(); ok {
		return []string{strings.TrimSpace(words.T("status.hint", hint.Notation(g.Settings().Variant)) + " " + sayReason(words, "why", hint.Reason, ""))}
	}
	h := g.Match.History()
	switch left := game.QuietLimit - h.Quiet(); {
	case h.CanRepeat():
		return []string{words.T("status.repetition-next")}
	case h.Occurrences() == 2:
		return []string{words.T("status.near-repetition")}
	case left <= nearQuietLimit:
		return []string{words.T("status.near-quiet", (left+1)/2)}
	default:
		return nil
	}
}

// background returns what to say when nothing presses.
func background(words *i18n.Words, g *play.Game) string {
	switch last := lastReply(words, g); {
	case g.IsPractice() && g.Origin != play.FromSetUp:
		return strings.TrimSpace(last + " " + words.T("status.practice"))
	case g.Origin == play.FromDaily && !g.HasMoved():
		return words.T("status.daily")
	case last != "" || g.State() == play.Thinking:
		return last
	case g.Origin == play.FromSetUp:
		return words.T("status.set-up")
	default:
		return words.T("status.begin")
	}
}

// lastReply describes the last move, if it was the computer's.
func lastReply(words *i18n.Words, g *play.Game) string {
	h := g.Match.History()
	if h.Len() == 0 || g.Match.Position().Turn() != g.Side {
		return ""
	}
	path, before := h.Paths()[h.Len()-1], h.At(h.Len()-1)
	m, notation := path.Move(), path.Notation(before.Variant())
	text := words.T("status.moved", notation)
	if m.IsCapture() {
		text = words.T("status.captured", notation, words.N("pieces", m.Captured().Count()))
	}
	if before.Crowns(m) {
		text += " " + words.T("status.crowned")
	}
	if g.Marks.Rushed {
		text += " " + words.T("status.rushed")
	}
	return text
}
