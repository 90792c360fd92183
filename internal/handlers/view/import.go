package view

import (
	"errors"
	"slices"
	"strings"

	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/play"
	"dam/internal/review"
	"dam/internal/upload"
)

// maxNameLength is as much of a file's tag as is shown.
const maxNameLength = 80

// ImportPage is the form for a file, and what the last one held.
type ImportPage struct {
	Frame
	Pasted  string
	Problem string // with the whole file
	Games   []ImportedGame
	List    *ImportList // for a file of several games

	// The rest is for a file of one game.
	Board  *Board
	FEN    string
	PlayOn *PlayOn
}

// ImportedGame is one game of a file.
type ImportedGame struct {
	Number  int
	Title   string
	Facts   string
	Problem string
	URL     string // of the analysis board with the game; empty if there is nothing to show
	Reviews []Link // of each side's moves
	Other   *Link  // to the game by the other rules, where they fit too
}

// Show fills the page with a part of a file. The addresses of its games get the file's name, and never its token.
func (p *ImportPage) Show(f *upload.File, at ListPlace, name string, usual play.Settings) {
	if len(f.Games) > 1 {
		var games []*upload.Game
		p.List, games = newImportList(p.Words, f, at)
		for _, g := range games {
			p.Games = append(p.Games, newImportedGame(p.Words, g, Setting{File: name, Game: g.Number}, usual))
		}
		return
	}
	p.Games = []ImportedGame{newImportedGame(p.Words, f.Games[0], Setting{}, usual)}
	if sheets := f.Games[0].Sheets(usual.Variant); sheets != nil {
		h := sheets[0].History
		p.Board, p.FEN, p.PlayOn = picture(p.Words, h.Position(), game.Light), h.Position().FEN(), newPlayOn(h, usual.Opponent)
		p.Board.markLast(h)
	}
}

func newImportedGame(words *i18n.Words, g *upload.Game, setting Setting, usual play.Settings) ImportedGame {
	e := ImportedGame{Number: g.Number, Title: strings.Join(slices.Insert(title(g.Header), 0, words.T("import.game", g.Number)), " · ")}
	if g.Stopped != nil {
		e.Problem = ExplainPDN(words, g.Stopped)
	}
	sheets := g.Sheets(usual.Variant)
	if sheets == nil {
		return e
	}
	sheet := sheets[0]
	if e.URL, e.Facts = ImportedURL(sheet, setting), importFacts(words, g, sheet, setting.File != ""); g.LacksNotes {
		e.Problem = strings.TrimSpace(e.Problem + " " + words.T("import.notes-too-long"))
		sheet.Notes = nil
	}
	for _, side := range game.Sides {
		if sheet.History.Len() > 0 {
			e.Reviews = append(e.Reviews, Link{ReviewURL(review.Subject{Sheet: sheet, Side: side, Sparring: usual.Opponent}) + setting.From(), words.T("import.review." + side.String())})
		}
	}
	if len(sheets) > 1 {
		e.Other = &Link{ImportedURL(sheets[1], setting), words.T("import.instead", VariantName(words, sheets[1].Variant()))}
	}
	return e
}

// ImportedURL returns the address of a game from a file on the analysis board, at its start.
func ImportedURL(s match.Sheet, setting Setting) string {
	address, _ := AnalysisURL(s.Notes, s.Notes.Root, setting) // an upload keeps only what fits
	return address
}

func importFacts(words *i18n.Words, g *upload.Game, s match.Sheet, isOneOfMany bool) string {
	facts := VariantName(words, s.Variant()) + ", " + words.N("moves", (s.History.Len()+1)/2) + "."
	if s.Outcome != match.Unfinished {
		facts += " " + sayOutcome(words, s.Outcome) + "."
	}
	if g.TurnGuessed {
		facts += " " + words.T("import.turn-guessed")
	}
	switch {
	case !g.Guessed:
	case isOneOfMany:
		facts += " " + words.T("import.guessed.short")
	case s.History.Len() > 0:
		facts += " " + words.T("import.guessed")
	default:
		facts += " " + words.T("import.assumed")
	}
	if g.Crowned {
		facts += " " + words.T("import.crowned")
	}
	if g.Stopped != nil && s.History.Len() > 0 {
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
