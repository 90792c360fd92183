package game_test

import (
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

// BenchmarkTangle times the rules in the position with the most paths that hill climbing has found: 146.
func BenchmarkTangle(b *testing.B) {
	p := gametest.Position(b, game.Danish, "W:WK1,K2,K20,K28:BK6,K7,K8,K15,K16,K17,K18,K24,K25,K26")
	paths := p.Paths()
	last := paths[len(paths)-1]
	encoded := game.NewHistory(p).After(last).Encode(nil)
	var buffer game.MoveBuffer
	for name, run := range map[string]func(){
		"AppendMoves":   func() { p.AppendMoves(buffer[:0]) },
		"Paths":         func() { p.Paths() },
		"PathOf":        func() { p.PathOf(last.Move()) },
		"PathThrough":   func() { p.PathThrough(last.Squares()) },
		"DecodeHistory": func() { _, _ = game.DecodeHistory(encoded) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
}
