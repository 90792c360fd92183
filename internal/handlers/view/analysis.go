package view

import (
	"dam/internal/ai"
	"dam/internal/analysis"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/pdn"
	"dam/internal/play"
	"dam/internal/review"
)

// The actions of the analysis board.
const (
	Promote     play.Action = "promote"
	AskToDelete play.Action = "delete"
	Delete      play.Action = "delete-now"
	Comment     play.Action = "comment"
	// These two keep a comment on their way, which a link cannot do without the script.
	Download play.Action = "download"
	ToReview play.Action = "to-review"
)

// AnalysisScene is all that the view of the analysis board is made from.
type AnalysisScene struct {
	*analysis.Board
	Setting
	Link string
	// IsUnlinked says that the page's address has a position, and not yet the link.
	IsUnlinked bool
	Ranking    ai.Ranking
	// Past is the depth that the page had before this ranking, and Busy says that there is none.
	Past    int
	Busy    bool
	Notices []Notice
	// Asks says that the player is asked whether to delete.
	Asks bool
	// Typed is a comment that could not be kept.
	Typed    string
	Sparring opponent.ID
	Origin   string
}

// step returns the URL of a node, relative to the page.
func (s AnalysisScene) step(node int) string {
	if s.IsUnlinked {
		return s.query(node) + "&" + positionQuery(s.Tree.Root.Position).Encode()
	}
	return s.query(node)
}

// ExportURL returns the address of the scene's file.
func (s AnalysisScene) ExportURL() string { return "/analysis/" + s.Link + "/game.pdn" }

// ReviewURL returns the address that leads to the review of one side's moves.
func (s AnalysisScene) ReviewURL(side game.Side) string {
	return "/analysis/" + s.Link + "/review" + Setting{side, s.File, s.Game}.query(0)
}

// Analysis is the part of the analysis page that each request replaces. Its game has the board, the status and the form.
type Analysis struct {
	*Game
	Path  string // without a query
	Steps [4]Link
	Lines Lines

	Flip      string
	Tools     []Control
	Saving    []Control // the ways to keep a comment
	Moves     []WrittenPart
	Facts     []Field
	File      []Link
	Node      int
	Comment   string
	IsWriting bool // the comment's form is open

	PlayOn     *PlayOn
	Share, FEN string
	Links      []Link
	Editor     string
}

// NewAnalysis returns the view of the analysis board.
func NewAnalysis(words *i18n.Words, s AnalysisScene) *Analysis {
	h, numbers := s.At.History(), s.Tree.Numbers()
	a := &Analysis{Path: "/analysis/" + s.Link, Node: numbers[s.At], FEN: h.Position().FEN(), Facts: newFacts(words, s.Tree)}
	a.Game, a.Lines = newAnalysisTable(words, s, h), NewLines(words, s)
	a.Action = a.Path + s.query(a.Node)
	a.Steps = newSteps(words, [...]string{
		s.step(0), s.step(numbers[s.At.Parent]), s.step(numbers[s.At.Line()[min(len(s.At.Next), 1)]]), s.step(numbers[s.At.End()]),
	})
	a.Moves = writeOut(s, numbers)
	if a.Comment, a.IsWriting = s.At.Comment, s.Typed != ""; a.IsWriting {
		a.Comment = s.Typed
	}

	flipped := s
	flipped.Side = s.Side.Other()
	a.Flip = flipped.step(a.Node)
	if !s.At.IsOnMainLine() {
		a.Tools = append(a.Tools, newControl(words, Promote))
	}
	if s.At.Parent != nil {
		a.Tools = append(a.Tools, newControl(words, AskToDelete))
	}
	a.Saving = []Control{savingControl(words, Comment), savingControl(words, Download)}
	if len(s.Tree.Root.Next) > 0 {
		a.Saving = append(a.Saving, savingControl(words, ToReview))
	}
	a.addLinks(words, s, h)
	return a
}

func savingControl(words *i18n.Words, action play.Action) Control {
	return Control{Name: string(action), Label: words.T("analysis.save." + string(action))}
}

func (a *Analysis) addLinks(words *i18n.Words, s AnalysisScene, h *game.History) {
	if a.Editor = withPosition("/editor", h.Position()); s.IsOpen() {
		a.PlayOn = newPlayOn(h, s.Sparring)
	}
	a.Share = s.Origin + a.Path + Setting{Side: s.Side}.query(a.Node)
	a.Links = []Link{{s.ExportURL(), words.T("pdn.export")}}
	for _, side := range game.Sides {
		if len(s.Tree.Root.Next) > 0 {
			a.Links = append(a.Links, Link{s.ReviewURL(side), words.T("import.review." + side.String())})
		}
	}
	for _, v := range game.Variants {
		a.Links = append(a.Links, Link{"/analysis?variant=" + v.String(), words.T("analysis.new", VariantName(words, v))})
	}
	a.File = s.fileLinks(words)
}

// ReviewOfTree returns the review of one side's moves in a tree's main line.
func ReviewOfTree(t *match.Tree, side game.Side, sparring opponent.ID) review.Subject {
	h := t.MainLine()
	return review.Subject{
		Sheet: match.Sheet{History: h, Outcome: pdn.OutcomeOf(t.Tag("Result"), h.At(0).Variant()), Notes: t}, Side: side, Sparring: sparring,
	}
}
