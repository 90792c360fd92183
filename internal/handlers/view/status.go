package view

import (
	"slices"
	"strings"

	"dam/internal/commentary"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/play"
)

// nearQuietLimit is how many plies before the 25-move draw the status warns of it.
const nearQuietLimit = 20

// Status is the words above the board.
type Status struct {
	Headline string
	Detail   string
	IsNotice bool   // the detail answers something that the player just did
	Spoken   string // the move that is the news, in notation, for a screen reader
	// Answers are the yes and no to what the detail asks.
	Answers []Control
}

func newStatus(words *i18n.Words, g *play.Game, notices []string) Status {
	details := slices.Concat(notices, remarks(words, g))
	if len(details) == 0 {
		details = append(details, background(words, g))
	}
	s := Status{Headline: words.T("status." + headline(g)), Detail: strings.Join(details, " "), IsNotice: len(notices) > 0}
	if hint, hinted := g.Hint(); hinted {
		s.Spoken = words.T("status.hint.spoken", hint.Notation(g.Settings().Variant))
	} else if path, replied := lastMoveOf(g.Match, g.Side.Other()); replied && !s.IsNotice {
		s.Spoken = words.T("status.moved.spoken", words.T("who.computer"), path.Notation(g.Settings().Variant))
	}
	return s
}

func headline(g *play.Game) string {
	if state := g.State(); state != play.Turn {
		return string(state)
	}
	return task(g.Match.Position(), g.Marks.Selection)
}

// task names what the side to move has to do.
func task(p game.Position, held play.Selection) string {
	switch {
	case held.MidCapture():
		return "continue"
	case p.Capturers() != 0:
		return "must-capture"
	default:
		return "turn"
	}
}

// remarks returns what the player must not miss.
func remarks(words *i18n.Words, g *play.Game) []string {
	if g.Match.IsOver() {
		return []string{sayEnd(words, g)}
	}
	if hint, ok := g.Hint(); ok {
		return []string{strings.TrimSpace(words.T("status.hint") + " " + commentary.ToPlayer(words).Reason(hint.Reason))}
	}
	return warnOfDraw(words, g.Match.History())
}

// sayEnd says why a game is over.
func sayEnd(words *i18n.Words, g *play.Game) string {
	reason := words.T("reason." + string(g.State()) + "." + g.Match.Reason())
	switch {
	case g.Origin == play.FromSetUp:
		return reason + " " + words.T("status.set-up")
	case !g.HasMoved() && !g.IsPractice():
		return reason + " " + words.T("status.unplayed")
	default:
		return reason
	}
}

func warnOfDraw(words *i18n.Words, h *game.History) []string {
	switch left := game.QuietLimit - h.Quiet(); {
	case h.CanRepeat():
		return []string{words.T("status.repetition-next")}
	case h.Occurrences() == 2:
		return []string{words.T("status.near-repetition")}
	case left <= nearQuietLimit:
		return []string{words.N("status.near-quiet", (left+1)/2)}
	default:
		return nil
	}
}

// background returns what to say when nothing presses.
func background(words *i18n.Words, g *play.Game) string {
	var last string
	if _, replied := lastMoveOf(g.Match, g.Side.Other()); replied {
		if last = sayLastMove(words, g.Match.History(), words.T("who.computer")); g.Marks.Rushed {
			last += " " + words.T("status.rushed")
		}
	}
	switch {
	case g.IsPractice() && g.Origin != play.FromSetUp:
		return strings.TrimSpace(last + " " + words.T("status.practice"))
	case g.HasMoved() || g.State() == play.Thinking:
		return last
	case g.Origin == play.FromSetUp:
		return words.T("status.set-up")
	case g.Origin == play.FromOpening && last != "":
		return words.T("status.drawn-opening.answered")
	case g.Origin == play.FromOpening:
		return words.T("status.drawn-opening")
	case last != "":
		return words.T("status.begun")
	default:
		return words.T("status.begin")
	}
}

// lastMoveOf returns the last move, if a side chose it.
func lastMoveOf(m *match.Match, side game.Side) (game.Path, bool) {
	chosen := m.Chosen()
	if len(chosen) == 0 || m.Position().Turn() == side {
		return game.Path{}, false
	}
	return chosen[len(chosen)-1], true
}

// sayLastMove says in plain words what a player has just done.
func sayLastMove(words *i18n.Words, h *game.History, who string) string {
	m, before := h.Paths()[h.Len()-1].Move(), h.At(h.Len()-1)
	switch taken := m.Captured().Count(); {
	case taken > 0 && before.Crowns(m):
		return words.T("status.captured-crowned", who, commentary.Pieces(words, taken))
	case taken > 0:
		return words.T("status.captured", who, commentary.Pieces(words, taken))
	case before.Crowns(m):
		return words.T("status.crowned", who)
	default:
		return words.T("status.moved", who)
	}
}
