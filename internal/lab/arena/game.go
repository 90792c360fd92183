package arena

import (
	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Game is one game of self-play, from the start position.
type Game struct {
	Plies []Ply
	// Result is 1, 0 or -1 as the side to move after the last ply wins, draws or loses.
	Result int
}

// Ply is a move and how it was chosen.
type Ply struct {
	Move  game.Move
	Kind  Kind
	Score eval.Score // of a Searched move
}

// Kind is a way that self-play chooses a move.
type Kind uint8

// The values of Kind are stored in files of games.
const (
	Searched Kind = iota
	Forced
	Slipped
)

// Positions returns the position before each ply and after the last, and which
// of them are fresh. Those late in a run of king moves are not: they are near
// copies, and their scores tell more of the 25-move count than of the board.
func (g Game) Positions(v game.Variant) (positions []game.Position, fresh []bool) {
	const stale = 12 // quiet plies
	positions, fresh = []game.Position{game.Start(v)}, []bool{true}
	quiet := 0
	for i, ply := range g.Plies {
		quiet++
		if !positions[i].IsQuiet(ply.Move) {
			quiet = 0
		}
		positions, fresh = append(positions, positions[i].Play(ply.Move)), append(fresh, quiet < stale)
	}
	return positions, fresh
}
