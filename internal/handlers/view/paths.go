package view

import (
	"strings"

	"dam/internal/game"
)

// maxListedPaths is far above what play gives. In a composed position with
// more, the script is told none, and each tap waits for its answer.
const maxListedPaths = 200

// listPaths tells the script every legal path, so that it needs no rule of its own.
func listPaths(p game.Position) string {
	paths := p.Paths()
	if len(paths) > maxListedPaths {
		return ""
	}
	texts := make([]string, len(paths))
	for i, path := range paths {
		texts[i] = spellPath(p, path)
	}
	return strings.Join(texts, " ")
}

// spellPath writes a path as "c3-e5xd4-g7xf6+": each landing with the square
// jumped on the way there, and a plus if the move crowns.
func spellPath(p game.Position, path game.Path) string {
	squares := path.Squares()
	var text strings.Builder
	text.WriteString(squares[0].String())
	for i, to := range squares[1:] {
		text.WriteString("-" + to.String())
		if path.Move().IsCapture() {
			text.WriteString("x" + (game.Between(squares[i], to) & path.Move().Captured()).First().String())
		}
	}
	if p.Crowns(path.Move()) {
		text.WriteByte('+')
	}
	return text.String()
}
