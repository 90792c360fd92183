package endgame

import "dam/internal/game"

// Within a material, a position's index has five digits: light's men, dark's
// men, the side to move, light's kings and dark's kings. Each set of pieces is
// ranked without regard to the others. That wastes the indexes at which two
// would share a square, but a move changes only its own digit and the turn.
//
// The positions with the same men are a block. A king's move stays in its
// block, and a man's move leads to an earlier one.

// ranking numbers the sets of each size that can be chosen among some squares.
// Moving a piece to a lower square lowers the rank.
type ranking struct {
	squares game.Bitboard
	// terms[k][s] is the number of sets of k+1 squares below s.
	terms [8][64]int32
}

var (
	kingSets     = newRanking(game.Board)
	lightManSets = newRanking(game.Board &^ game.Light.CrownRow())
	darkManSets  = newRanking(game.Board &^ game.Dark.CrownRow())
)

func newRanking(squares game.Bitboard) *ranking {
	r := &ranking{squares: squares}
	for s := range squares.All {
		for k := range r.terms {
			r.terms[k][s] = int32(binomial((squares & (s.Bit() - 1)).Count(), k+1))
		}
	}
	return r
}

func binomial(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

func (r *ranking) count(size int) int { return binomial(r.squares.Count(), size) }

func (r *ranking) rank(set game.Bitboard) int {
	var rank int32
	for k := 0; set != 0; k, set = k+1, set&(set-1) {
		rank += r.terms[k&7][set.First()&63] // the masks spare bounds checks
	}
	return int(rank)
}

// sets returns every set of a size, in the order of their ranks.
func (r *ranking) sets(size int) []game.Bitboard {
	if size == 0 {
		return []game.Bitboard{0}
	}
	sets, smaller := make([]game.Bitboard, 0, r.count(size)), r.sets(size-1)
	for last := range r.squares.All {
		for _, set := range smaller {
			if set >= last.Bit() {
				break
			}
			sets = append(sets, set|last.Bit())
		}
	}
	return sets
}

// layout is the index of one material: how many values each digit has.
type layout struct{ lightMen, darkMen, lightKings, darkKings int }

func layoutOf(m material) layout {
	return layout{
		lightManSets.count(m.light.men), darkManSets.count(m.dark.men),
		kingSets.count(m.light.kings), kingSets.count(m.dark.kings),
	}
}

func (l *layout) blockSize() int { return len(game.Sides) * l.lightKings * l.darkKings }

func (l *layout) size() int { return l.lightMen * l.darkMen * l.blockSize() }

// index returns the index of p, in which the given side has light's material.
func (l *layout) index(p game.Position, stronger game.Side) int {
	light, dark, kings := p.Pieces(stronger), p.Pieces(stronger.Other()), p.Kings()
	if stronger == game.Dark {
		light, dark, kings = light.Turned(), dark.Turned(), kings.Turned()
	}
	// Dark's men move to higher squares, so their ranks count down.
	i := (lightManSets.rank(light&^kings)+1)*l.darkMen - 1 - darkManSets.rank(dark&^kings)
	i = i*len(game.Sides) + int(p.Turn()^stronger)
	i = i*l.lightKings + kingSets.rank(light&kings)
	return i*l.darkKings + kingSets.rank(dark&kings)
}
