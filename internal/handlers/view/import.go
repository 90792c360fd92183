package view

import (
	"errors"
	"slices"
	"strings"

	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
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
	Board  *Board
	FEN    string
	PlayOn *PlayOn
}

// ImportedGame is one game of a file.
type ImportedGame struct {
	Title   string
	Facts   string
	Problem string
	URL     string // of the analysis board with the game; empty if there is nothing to show
	Reviews []Link // of each side's moves
	Other   *Link  // to the game by the other rules, where they fit too
}

// List fills the page with the games of the file that has a token.
func (p *ImportPage) List(words *i18n.Words, games []pdn.Game, token string, sparring opponent.ID) {
	for i, g := range games {
		entry := ImportedGame{Title: strings.Join(slices.Insert(title(g.Header), 0, words.T("import.game", i+1)), " · ")}
		if g.Stopped != nil {
			entry.Problem = ExplainPDN(words, g.Stopped)
		}
		if setting := (Setting{File: token, Game: i + 1}); g.History != nil {
			if len(games) == 1 {
				setting = Setting{}
			}
			entry.describe(words, g, setting, sparring)
		}
		p.Games = append(p.Games, entry)
	}
	if h := games[0].History; len(games) == 1 && h != nil {
		p.Board, p.FEN, p.PlayOn = picture(words, h.Position(), game.Light), h.Position().FEN(), newPlayOn(h, sparring)
		p.Board.markLast(h)
	}
}

func (e *ImportedGame) describe(words *i18n.Words, g pdn.Game, setting Setting, sparring opponent.ID) {
	sheet, isWhole := g.Sheet(g.History), false
	e.Facts = importFacts(words, g, sheet.Outcome, setting.File != "")
	if e.URL, isWhole = ImportedURL(sheet, setting); !isWhole {
		e.Problem = strings.TrimSpace(e.Problem + " " + words.T("import.notes-too-long"))
	}
	for _, side := range game.Sides {
		if g.History.Len() > 0 {
			e.Reviews = append(e.Reviews, Link{ReviewURL(review.Subject{Sheet: sheet, Side: side, Sparring: sparring}) + setting.From(), words.T("import.review." + side.String())})
		}
	}
	if other := g.Alternative; other != nil {
		address, _ := ImportedURL(g.Sheet(other), setting)
		e.Other = &Link{address, words.T("import.instead", VariantName(words, other.At(0).Variant()))}
	}
}

// ImportedURL returns the address of a game from a file on the analysis board,
// at its start. It reports false if the notes had to be left out.
func ImportedURL(s match.Sheet, setting Setting) (address string, isWhole bool) {
	if address, isWhole = AnalysisURL(s.Notes, s.Notes.Root, setting); !isWhole {
		bare := match.NewTree(s.History)
		bare.Skipped = s.Notes.Skipped
		address, _ = AnalysisURL(bare, bare.Root, setting)
	}
	return address, isWhole
}

// HasGame reports whether anything in the file could be read.
func (p *ImportPage) HasGame() bool {
	return slices.ContainsFunc(p.Games, func(g ImportedGame) bool { return g.URL != "" })
}

func importFacts(words *i18n.Words, g pdn.Game, outcome match.Outcome, isOneOfMany bool) string {
	start := g.History.At(0)
	facts := VariantName(words, start.Variant()) + ", " + words.N("moves", (g.History.Len()+1)/2) + "."
	if outcome != match.Unfinished {
		facts += " " + sayOutcome(words, outcome) + "."
	}
	if g.TurnGuessed {
		facts += " " + words.T("import.turn-guessed")
	}
	switch {
	case !g.Guessed:
	case isOneOfMany:
		facts += " " + words.T("import.guessed.short")
	case g.History.Len() > 0:
		facts += " " + words.T("import.guessed")
	default:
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
	case pdn.NoGame, pdn.NotText, pdn.Empty, pdn.Foreign:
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
