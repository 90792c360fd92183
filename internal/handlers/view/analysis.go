package view

import (
	"net/url"
	"strconv"
	"strings"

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
)

// Setting is what an analysis's address holds besides the tree and the place in it.
type Setting struct {
	// Side is at the bottom.
	Side game.Side
	// File is the token of the upload that the game is from, and Game its number there.
	File string
	Game int
}

// query returns the relative URL of a node.
func (s Setting) query(node int) string {
	query := url.Values{"at": {strconv.Itoa(node)}}
	if s.Side == game.Dark {
		query.Set("side", s.Side.String())
	}
	if s.File != "" {
		query.Set("file", s.File)
		query.Set("game", strconv.Itoa(s.Game))
	}
	return "?" + query.Encode()
}

// From returns what follows a review's link in the address of a game from a file.
func (s Setting) From() string {
	if s.File == "" {
		return ""
	}
	return "/from/" + url.PathEscape(s.File) + "/" + strconv.Itoa(s.Game)
}

// fileLinks returns the ways to the file's other games, if the game is from one.
func (s Setting) fileLinks(words *i18n.Words) []Link {
	if s.File == "" {
		return nil
	}
	file := "/import/" + url.PathEscape(s.File)
	return []Link{
		{file + "#game-" + strconv.Itoa(s.Game), words.T("analysis.file")},
		{file + "/" + strconv.Itoa(s.Game+1), words.T("analysis.file.next")},
	}
}

// AnalysisURL returns the address of a node of a tree. If no link can hold the
// tree, it reports false, and has only the moves that lead to the node.
func AnalysisURL(t *match.Tree, at *match.Node, s Setting) (address string, isWhole bool) {
	link, err := analysis.Link(t)
	if err != nil {
		t = match.NewTree(at.History())
		at = t.Root.End()
		link, _ = analysis.Link(t) // the longest game that can be read fits
	}
	return "/analysis/" + link + s.query(t.Numbers()[at]), err == nil
}

// AnalysisScene is all that the view of the analysis board is made from.
type AnalysisScene struct {
	*analysis.Board
	Setting
	Link    string
	Ranking ai.Ranking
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

// Analysis is the part of the analysis page that each request replaces. Its game has the board, the status and the form.
type Analysis struct {
	*Game
	Path  string // without a query
	Steps [4]Link
	Lines Lines

	Flip      string
	Tools     []Control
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

// WrittenPart is a move, a comment or a parenthesis in the list of moves.
type WrittenPart struct {
	Kind      match.PartKind
	Text, URL string
	Shown     bool
}

// NewAnalysis returns the view of the analysis board.
func NewAnalysis(words *i18n.Words, s AnalysisScene) *Analysis {
	h, numbers := s.At.History(), s.Tree.Numbers()
	a := &Analysis{Path: "/analysis/" + s.Link, Node: numbers[s.At], FEN: h.Position().FEN(), Facts: newFacts(words, s.Tree)}
	a.Game, a.Lines = newAnalysisTable(words, s, h), NewLines(words, s)
	a.Action = a.Path + s.query(a.Node)
	a.Steps = newSteps(words, [...]string{
		s.query(0), s.query(numbers[s.At.Parent]), s.query(numbers[s.At.Line()[min(len(s.At.Next), 1)]]), s.query(numbers[s.At.End()]),
	})
	a.Moves = writeOut(s, numbers)
	if a.Comment, a.IsWriting = s.At.Comment, s.Typed != ""; a.IsWriting {
		a.Comment = s.Typed
	}

	flipped := s.Setting
	flipped.Side = s.Side.Other()
	a.Flip = flipped.query(a.Node)
	if !s.At.IsOnMainLine() {
		a.Tools = append(a.Tools, newControl(words, Promote))
	}
	if s.At.Parent != nil {
		a.Tools = append(a.Tools, newControl(words, AskToDelete))
	}
	a.addLinks(words, s, h)
	return a
}

func (a *Analysis) addLinks(words *i18n.Words, s AnalysisScene, h *game.History) {
	a.PlayOn, a.Editor = newPlayOn(h, s.Sparring), withPosition("/editor", h.Position())
	a.Share = s.Origin + a.Path + Setting{Side: s.Side}.query(a.Node)
	a.Links = []Link{{a.Path + "/game.pdn", words.T("pdn.export")}}
	for _, side := range game.Sides {
		if len(s.Tree.Root.Next) > 0 {
			a.Links = append(a.Links, Link{a.Path + "/review" + Setting{side, s.File, s.Game}.query(0), words.T("import.review." + side.String())})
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

// glyphs are the numbered marks that have a sign. The others are only kept for the file.
var glyphs = map[string]string{"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}

func writeOut(s AnalysisScene, numbers map[*match.Node]int) (parts []WrittenPart) {
	for part := range s.Tree.Parts() {
		written := WrittenPart{Kind: part.Kind, Text: part.Text}
		if n := part.Node; n != nil {
			written.Text = strings.TrimSpace(part.Text + " " + pdn.Notation(n.Parent.Position, n.Path.Move()))
			for mark := range strings.FieldsSeq(n.Marks) {
				if mark[0] == '$' {
					mark = glyphs[mark]
				}
				written.Text += mark
			}
			written.URL, written.Shown = s.query(numbers[n]), n == s.At
		}
		parts = append(parts, written)
	}
	return parts
}
