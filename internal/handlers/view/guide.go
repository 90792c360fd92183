package view

import (
	"html/template"
	"strings"
	"sync"

	"dam/internal/game"
	"dam/internal/i18n"
)

// diagrams are real positions, so the rules themselves draw the dots and vouch for the arrows.
var diagrams = map[string]struct {
	variant game.Variant
	fen     string
	line    string // is played, except for its last move, which is an arrow
	from    string // or else this piece shows where it can go
}{
	"step":    {fen: "W:W21-32:B1-12", from: "e3"},
	"capture": {fen: "W:W22,29,30:B1,11,18", line: "c3xe5xg7"},
	"flying":  {fen: "W:WK18:B2,3", from: "d4"},
	"short":   {variant: game.English, fen: "W:WK18:B2,3", from: "d4"},
	"give":    {fen: "W:W22,23,25,29:B4,14,15", line: "c3-d4"},
	"take":    {fen: "W:W22,23,25,29:B4,14,15", line: "c3-d4 e5xc3 b2xd4xb6"},
}

// guides holds the text under the game in each language. It never changes, so it is rendered once.
var guides = sync.OnceValues(func() (map[*i18n.Words]template.HTML, error) {
	rendered := map[*i18n.Words]template.HTML{}
	for _, words := range i18n.Languages {
		boards, err := drawDiagrams(words)
		if err != nil {
			return nil, err
		}
		var html strings.Builder
		if err := Render(&html, words, "guide", boards); err != nil {
			return nil, err
		}
		rendered[words] = template.HTML(html.String())
	}
	return rendered, nil
})

// Guide returns the text under the game.
func (p GamePage) Guide() (template.HTML, error) {
	rendered, err := guides()
	return rendered[p.Words], err
}

func drawDiagrams(words *i18n.Words) (map[string]*Board, error) {
	boards := map[string]*Board{}
	for name, d := range diagrams {
		start, err := game.ParseFEN(d.variant, d.fen)
		if err != nil {
			return nil, err
		}
		h, err := game.ParseLine(start, d.line)
		if err != nil {
			return nil, err
		}
		b := NewBoard(h.At(max(h.Len()-1, 0)), game.Light)
		b.Label = words.T("diagram." + name)
		if h.Len() > 0 {
			b.arrow("hint", h.Paths()[h.Len()-1])
		}
		for _, path := range start.Paths() {
			if m := path.Move(); m.From().String() == d.from {
				b.mark("target", m.To().Bit())
			}
		}
		boards[name] = b
	}
	return boards, nil
}
