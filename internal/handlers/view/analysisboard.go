package view

import (
	"strings"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/play"
)

// statusComment is the most of a comment that there can be room for above the board.
const statusComment = 120

func newAnalysisTable(words *i18n.Words, s AnalysisScene, h *game.History) *Game {
	m, toMove := match.New(match.Seats{}, h), &s.Held
	if m.IsOver() {
		toMove = nil
	}
	v := newTable(m, s.Side, toMove)
	v.Board.markLast(h)
	if v.Hooks.State, v.Hooks.Side = string(play.Turn), h.Position().Turn().String(); m.IsOver() {
		v.Hooks.State, v.Hooks.Result = "over", resultHook(m.Outcome())
	}
	v.Hooks.Exact = exactHook(h, s.Ranking)
	v.Fields = []Field{{"held", s.Held.String()}}
	v.Status = Status{Headline: analysisHeadline(words, s, m), Detail: analysisDetail(words, s, m), IsNotice: len(s.Notices) > 0}
	if s.Asks && s.At.Parent != nil {
		v.Question = newQuestion(words, "ask.delete", Delete, words.N("moves", s.At.Size()))
		v.Question.No.Label = words.T("ask.delete.no")
	}
	return v
}

func exactHook(h *game.History, r ai.Ranking) string {
	switch ending := h.Ending(); {
	case ending.IsDraw():
		return "draw"
	case ending != game.NotEnded:
		return "loss"
	case !r.Exact:
		return ""
	case r.Candidates[0].Score.IsWin():
		return "win"
	case r.Candidates[0].Score.IsLoss():
		return "loss"
	default:
		return "draw"
	}
}

func analysisHeadline(words *i18n.Words, s AnalysisScene, m *match.Match) string {
	p := m.Position()
	switch {
	case m.IsOver():
		return sayOutcome(words, m.Outcome())
	case s.Ranking.Exact && !s.Held.MidCapture():
		return sayExact(words, p.Turn(), s.Ranking.Candidates[0])
	default:
		return words.T("friend."+task(p, s.Held), words.T("who."+p.Turn().String()))
	}
}

func analysisDetail(words *i18n.Words, s AnalysisScene, m *match.Match) string {
	h, turn := m.History(), words.T("who."+m.Position().Turn().String())
	var details []string
	switch {
	case len(s.Notices) > 0:
		return strings.Join(SentencesFor(words, "friend.", s.Notices), " ")
	case m.Outcome() == match.Drawn:
		return words.T("reason.draw." + m.Reason())
	case m.IsOver():
		return words.T("friend.reason."+m.Reason(), turn)
	case s.Ranking.Exact:
		details = append(details, words.T("friend."+task(m.Position(), s.Held), turn)+".")
	}
	switch named := title(pdn.HeaderOf(s.Tree)); {
	case h.Len() > 0:
		details = append(details, words.T("analysis.after", numberedMove(h, h.Len())), clip(s.At.Comment, statusComment))
	case named != nil || s.At.Comment != "":
		details = append(details, clip(strings.Join(append(named, known(s.At.Comment)...), " · "), statusComment))
	case s.Ranking.Exact:
		details = append(details, VariantName(words, m.Position().Variant())+".")
	default:
		details = append(details, VariantName(words, m.Position().Variant())+".", words.T("analysis.begin"))
	}
	return strings.TrimSpace(strings.Join(details, " "))
}
