package view

import (
	"net/url"
	"strconv"

	"dam/internal/analysis"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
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
	file := ListPlace{Token: s.File}.URL() + "/"
	links := []Link{{GameInList(s.File, s.Game), words.T("analysis.file")}}
	if s.Game > 1 {
		links = append(links, Link{file + strconv.Itoa(s.Game-1), words.T("analysis.file.previous")})
	}
	return append(links, Link{file + strconv.Itoa(s.Game+1), words.T("analysis.file.next")})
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
