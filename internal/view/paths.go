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
	text := make([]byte, 0, 256)
	for _, path := range paths {
		text = spellPath(append(text, ' '), p, path)
	}
	return strings.TrimSpace(string(text))
}

// spellPath appends a path as "c3-e5xd4-g7xf6+": each landing with the square
// jumped on the way there, and a plus if the move crowns.
func spellPath(text []byte, p game.Position, path game.Path) []byte {
	squares := path.Squares()
	text = append(text, squares[0].String()...)
	for i, to := range squares[1:] {
		text = append(append(text, '-'), to.String()...)
		if path.Move().IsCapture() {
			text = append(text, "x"+(game.Between(squares[i], to)&path.Move().Captured()).First().String()...)
		}
	}
	if p.Crowns(path.Move()) {
		text = append(text, '+')
	}
	return text
}
