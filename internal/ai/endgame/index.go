package endgame

import "dam/internal/game"

// A position's index is made of its number of pieces, the rank of its occupied
// squares among all sets of that size, and two bits for each piece. The board is
// turned so that light is to move.

const (
	kingBit = 1 << iota
	opponentBit
	bitsPerPiece = 2
)

// choose[k][n] is the binomial coefficient, and starts[k] the first index with k pieces.
var choose, starts = func() (choose [MaxPieces + 1][game.Squares + 1]int, starts [MaxPieces + 2]int) {
	for k := range choose {
		for n := range choose[k] {
			switch {
			case k == 0:
				choose[k][n] = 1
			case n > 0:
				choose[k][n] = choose[k][n-1] + choose[k-1][n-1]
			}
		}
		starts[k+1] = starts[k] + choose[k][game.Squares]<<(bitsPerPiece*k)
	}
	return choose, starts
}()

func indexOf(p game.Position) int {
	occupied, other, kings := p.Occupied(), p.Other(), p.Kings()
	if p.Turn() == game.Dark {
		occupied, other, kings = occupied.Turned(), other.Turned(), kings.Turned()
	}
	var pieces, rank, kinds int
	for ; occupied != 0; occupied &= occupied - 1 {
		s := occupied.First()
		kinds |= int(kings>>s&1*kingBit|other>>s&1*opponentBit) << (bitsPerPiece * pieces)
		pieces++
		rank += choose[pieces][s.Number()-1]
	}
	return starts[pieces] + rank<<(bitsPerPiece*pieces) + kinds
}

// layouts returns every set of the given number of squares, in the order of their ranks.
func layouts(pieces int) []game.Bitboard {
	if pieces == 0 {
		return []game.Bitboard{0}
	}
	var sets []game.Bitboard
	smaller := layouts(pieces - 1)
	for last := range game.Board.All {
		for _, set := range smaller[:choose[pieces-1][last.Number()-1]] {
			sets = append(sets, set|last.Bit())
		}
	}
	return sets
}

// place returns the position with these kinds of pieces on these squares, and light to move.
func place(v game.Variant, occupied game.Bitboard, kinds int) game.Position {
	var dark, kings game.Bitboard
	for s := range occupied.All {
		kings |= game.Bitboard(kinds/kingBit&1) << s
		dark |= game.Bitboard(kinds/opponentBit&1) << s
		kinds >>= bitsPerPiece
	}
	return game.NewPosition(v, game.Light, occupied&^dark, dark, kings)
}
