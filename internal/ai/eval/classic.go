package eval

import (
	"sync"

	"dam/internal/game"
)

const allPieces = 2 * game.MaxPieces

// Classic is the evaluation that the four levels share: material, a weight for
// each square, the back row, and two terms that finish a won game.
type Classic struct {
	variants game.PerVariant[weightSums]
}

// NewClassic returns the evaluation with its [TunedWeights].
func NewClassic() *Classic { return classic() }

var classic = sync.OnceValue(func() *Classic {
	c := &Classic{}
	for _, v := range game.Variants {
		c.variants[v].fill(v, TunedWeights(v))
	}
	return c
})

// weightSums has one variant's weights ready for fast use.
type weightSums struct {
	men, kings     [2]squareSums // by side
	trade, closing Score
}

// packed holds an opening score, an ending score and the material in one word,
// so that one addition sums all three.
type packed int64

func pack(opening, ending, material Score) packed {
	return packed(opening) + packed(ending)<<16 + packed(material)<<32
}

func (p packed) unpack() (opening, ending, material Score) {
	return Score(int16(p)), Score(int16((p + 1<<15) >> 16)), Score((p + 1<<31) >> 32)
}

// squareSums has, for each quarter of the board, the total weight of every set
// of its eight squares.
type squareSums [4][256]packed

func (t *squareSums) sum(b game.Bitboard) packed {
	return t[0][uint8(b)] + t[1][uint8(b>>9)] + t[2][uint8(b>>18)] + t[3][uint8(b>>27)]
}

func (e *weightSums) fill(v game.Variant, w *Weights) {
	e.trade, e.closing = w[TradeWeight], w[ClosingWeight]
	for _, side := range game.Sides {
		for quarter := range 4 {
			for set := range 256 {
				squares, home := game.Bitboard(set)<<(9*quarter), 3
				if side == game.Dark {
					squares, home = squares.Turned(), 0
				}
				men, kings := &e.men[side][quarter][set], &e.kings[side][quarter][set]
				for s := range squares.All {
					i := s.Number() - 1
					*men += pack(w[manOpening+i], w[manEnding+i], Man)
					*kings += pack(w[kingOpening+i], w[kingEnding+i], KingValue(v))
				}
				if quarter == home {
					i := backRowIndex(squares)
					*men += pack(w[backRowOpening+i], w[backRowEnding+i], 0)
				}
			}
		}
	}
}

// backRowIndex returns the pattern of light's men on their back row.
func backRowIndex(men game.Bitboard) int { return int(men >> 31) }

// Evaluate implements [Evaluator].
func (c *Classic) Evaluate(p game.Position) Score {
	e := &c.variants[p.Variant()]
	own, other, kings := p.Own(), p.Other(), p.Kings()
	us, them := p.Turn()&1, p.Turn().Other()&1
	sum := e.men[us].sum(own&^kings) - e.men[them].sum(other&^kings)
	if kings != 0 {
		sum += e.kings[us].sum(own&kings) - e.kings[them].sum(other&kings)
	}
	opening, ending, lead := sum.unpack()
	pieces := Score(p.Occupied().Count())
	gone := allPieces - pieces
	score := lead + (opening*pieces+ending*gone)/allPieces + lead*gone*e.trade/1024
	if kings != 0 {
		score -= e.closing * leaderDistance(p, lead)
	}
	return score
}

// leaderDistance sums the steps from each king of the side that leads to its
// nearest enemy. The sum is negative when the opponent of the side to move leads.
func leaderDistance(p game.Position, lead Score) Score {
	switch {
	case lead > 0:
		return distance(p.Own()&p.Kings(), p.Other())
	case lead < 0:
		return -distance(p.Other()&p.Kings(), p.Own())
	default:
		return 0
	}
}

// distance floods outwards from the enemies until every king is reached.
func distance(kings, enemies game.Bitboard) (steps Score) {
	for reached := enemies; kings != 0 && enemies != 0; kings &^= reached {
		steps += Score(kings.Count())
		reached |= reached.Neighbours()
	}
	return steps
}
