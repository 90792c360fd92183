package view

import (
	"errors"
	"slices"
	"strings"

	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/opponent"
	"dam/internal/pdn"
	"dam/internal/review"
)

// maxNameLength is as much of a file's tag as is shown.
const maxNameLength = 80

// ImportPage is the form for a file, and what the last one held.
type ImportPage struct {
	Frame
	Pasted  string
	Problem string // with the whole file
	Games   []ImportedGame

	// The rest is for a file of one game.
	Board   *Board
	FEN     string
	PlayOn  *PlayOn
	Reviews []Link // of each side's moves
}

// ImportedGame is one game of a file.
type ImportedGame struct {
	Title   string
	Facts   string
	Problem string
	URL     string // of its review; empty if there is nothing to show
	Other   *Link  // to the review by the other rules, where they fit too
}

// List fills the page with a file's games.
func (p *ImportPage) List(words *i18n.Words, games []pdn.Game, sparring opponent.ID) {
	toReview := func(g pdn.Game, h *game.History) review.Subject {
		return review.Subject{Sheet: g.Sheet(h), Side: game.Light, Sparring: sparring}
	}
	for i, g := range games {
		entry := ImportedGame{Title: importTitle(words, i+1, g.Header)}
		if g.Stopped != nil {
			entry.Problem = ExplainPDN(words, g.Stopped)
		}
		if h := g.History; h != nil {
			entry.URL, entry.Facts = ReviewURL(toReview(g, h)), importFacts(words, g)
			if other := g.Alternative; other != nil {
				name := VariantName(words, other.At(0).Variant())
				entry.Other = &Link{ReviewURL(toReview(g, other)), words.T("import.instead", name)}
			}
		}
		p.Games = append(p.Games, entry)
	}
	if h := games[0].History; len(games) == 1 && h != nil {
		p.Board, p.FEN = picture(words, h.Position(), game.Light), h.Position().FEN()
		p.Board.markLast(h)
		reviewed := toReview(games[0], h)
		p.PlayOn = newPlayOn(reviewed, h.Len())
		for _, side := range game.Sides {
			if reviewed.Side = side; h.Len() > 0 {
				p.Reviews = append(p.Reviews, Link{ReviewURL(reviewed), words.T("import.review." + side.String())})
			}
		}
	}
}

// HasGame reports whether anything in the file could be read.
func (p *ImportPage) HasGame() bool {
	return slices.ContainsFunc(p.Games, func(g ImportedGame) bool { return g.URL != "" })
}

func importTitle(words *i18n.Words, number int, h pdn.Header) string {
	known := func(texts ...string) (parts []string) {
		for _, text := range texts {
			if strings.Trim(text, "?.-* ") != "" {
				parts = append(parts, clip(text, maxNameLength))
			}
		}
		return parts
	}
	return strings.Join(known(words.T("import.game", number), strings.Join(known(h.Light, h.Dark), " – "), h.Event, h.Date), " · ")
}

func importFacts(words *i18n.Words, g pdn.Game) string {
	start := g.History.At(0)
	facts := VariantName(words, start.Variant()) + ", " + words.N("moves", (g.History.Len()+1)/2) + "."
	if g.Guessed && g.History.Len() > 0 {
		facts += " " + words.T("import.guessed")
	} else if g.Guessed {
		facts += " " + words.T("import.assumed")
	}
	if g.Diagram.Kings() != start.Kings() {
		facts += " " + words.T("import.crowned")
	}
	if g.Stopped != nil && g.History.Len() > 0 {
		facts += " " + words.T("import.kept")
	}
	return facts
}

// ExplainPDN words what stopped the reading of a file or a game.
func ExplainPDN(words *i18n.Words, e *pdn.Error) string {
	key := "pdn." + string(e.Cause)
	switch e.Cause {
	case pdn.NoGame:
		return words.T(key)
	case pdn.OtherRules:
		if words.Has("rules." + e.Text) {
			return words.T(key, words.T("rules."+e.Text))
		}
		return words.T(key, "GameType "+excerpt(e.Text))
	case pdn.BadFEN:
		notice, _ := Explain(e.Err)
		return notice.In(words)
	case pdn.Unreadable, pdn.Unclosed:
		return words.T(key, e.Move, excerpt(e.Text))
	case pdn.Illegal:
		violation, _ := errors.AsType[game.Violation](e.Err)
		return words.T(key, e.Move, excerpt(e.Text), words.T("violation."+string(violation)))
	case pdn.Ambiguous:
		return words.T(key, e.Move, excerpt(e.Text), e.Readings[0], e.Readings[1])
	default:
		return words.T(key, e.Limit())
	}
}
