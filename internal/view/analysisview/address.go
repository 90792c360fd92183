package analysisview

import (
	"net/url"
	"strconv"

	"dam/internal/view"

	"dam/internal/analysis"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/review"
	"dam/internal/routes"
)

// Setting is what an analysis's address holds besides the tree and the place in it.
type Setting struct {
	// Side is at the bottom.
	Side game.Side
	// File names the upload that the game is from, and Game is its number there. The name is no secret.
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

// FileLinks returns the ways to the file's other games, if the game is from one.
func (s Setting) FileLinks(words *i18n.Words) []view.Link {
	if s.File == "" {
		return nil
	}
	links := []view.Link{{URL: routes.GameInList(s.File, s.Game), Text: words.T("analysis.file")}}
	if s.Game > 1 {
		links = append(links, view.Link{URL: routes.GameInFile.With(s.File, s.Game-1), Text: words.T("analysis.file.previous")})
	}
	return append(links, view.Link{URL: routes.GameInFile.With(s.File, s.Game+1), Text: words.T("analysis.file.next")})
}

// URL returns the address of a node of a tree. If no link can hold the
// tree, it reports false, and has only the moves that lead to the node.
func URL(t *match.Tree, at *match.Node, s Setting) (address string, isWhole bool) {
	link, err := analysis.Link(t)
	if err != nil {
		t = match.NewTree(at.History())
		at = t.Root.End()
		link, _ = analysis.Link(t) // the longest game that can be read fits
	}
	return routes.Analysis.With(link) + s.query(t.Numbers()[at]), err == nil
}

// ReviewURL returns the address of a review, with the way back to the game's file if it has one.
func (s Setting) ReviewURL(g review.Subject) string {
	if s.File == "" {
		return routes.Review.With(g.Link())
	}
	return routes.ReviewFromFile.With(g.Link(), s.File, s.Game)
}
