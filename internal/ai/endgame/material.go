package endgame

import (
	"fmt"

	"dam/internal/game"
)

// force is the pieces of one side.
type force struct{ men, kings int }

func forceOf(p game.Position, side game.Side) force {
	pieces := p.Pieces(side)
	return force{(pieces &^ p.Kings()).Count(), (pieces & p.Kings()).Count()}
}

func (f force) pieces() int { return f.men + f.kings }

// forceKeys bounds the keys of the forces that leave a piece for the opponent.
const forceKeys = MaxPieces * MaxPieces

// key orders forces by their pieces, and then by their kings. The force must not be empty.
func (f force) key() int { return (f.pieces()-1)*MaxPieces + f.kings }

// material is the pieces of both sides, whichever is to move. The tables turn
// the board so that the stronger side is light.
type material struct{ light, dark force }

func newMaterial(a, b force) material {
	if a.key() < b.key() {
		a, b = b, a
	}
	return material{a, b}
}

func materialOf(p game.Position) material {
	return newMaterial(forceOf(p, game.Light), forceOf(p, game.Dark))
}

// isBare reports whether a side has no pieces. Such positions need no table.
func isBare(p game.Position) bool { return p.Own() == 0 || p.Other() == 0 }

// String returns a name such as "2k1m-0k2m".
func (m material) String() string {
	return fmt.Sprintf("%dk%dm-%dk%dm", m.light.kings, m.light.men, m.dark.kings, m.dark.men)
}

// successors returns the materials that are one crowning or one lost piece away.
func (m material) successors() []material {
	var next []material
	for _, sides := range [...][2]force{{m.light, m.dark}, {m.dark, m.light}} {
		men, kings := sides[0].men, sides[0].kings
		for _, f := range [...]force{{men - 1, kings}, {men, kings - 1}, {men - 1, kings + 1}} {
			if f.men >= 0 && f.kings >= 0 && f.pieces() > 0 {
				next = append(next, newMaterial(f, sides[1]))
			}
		}
	}
	return next
}

// materials returns every material of up to so many pieces. The fewest pieces
// come first, and among those the even fights, where a search needs help most.
func materials(pieces int) []material {
	var all []material
	for n := 2; n <= pieces; n++ {
		for dark := n / 2; dark > 0; dark-- {
			for lightMen := range n - dark + 1 {
				for darkMen := range dark + 1 {
					m := material{force{lightMen, n - dark - lightMen}, force{darkMen, dark - darkMen}}
					if m.light.key() >= m.dark.key() {
						all = append(all, m)
					}
				}
			}
		}
	}
	return all
}
