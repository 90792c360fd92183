package view

import (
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

// Diagram returns one of the guide's boards. It panics if the diagram is not a
// legal one, which any test of the front page would show.
func Diagram(words *i18n.Words, name string) *Board {
	d := diagrams[name]
	start, err := game.ParseFEN(d.variant, d.fen)
	if err != nil {
		panic(err)
	}
	h, err := game.ParseLine(start, d.line)
	if err != nil {
		panic(err)
	}
	b := NewBoard(h.At(max(h.Len()-1, 0)), game.Light)
	b.Label = words.T("diagram." + name)
	if h.Len() > 0 {
		b.Arrow("hint", h.Paths()[h.Len()-1])
	}
	for _, path := range start.Paths() {
		if m := path.Move(); m.From().String() == d.from {
			b.Mark("target", m.To().Bit())
		}
	}
	return b
}
