package ai

import "dam/internal/game"

const allPieces = 2 * game.MaxPieces

// Phased is a weight that slides from its opening value, on a full board, to
// its ending value, on an empty one.
type Phased struct{ Opening, Ending Score }

// Weights are the positional terms of the evaluation. Squares are indexed by
// their number less one, as light sees the board; dark's are turned.
type Weights struct {
	// Man rewards a man for how far it has advanced and for holding the centre.
	Man [game.Squares]Phased
	// King rewards a king for holding the centre.
	King [game.Squares]Phased
	// BackRow rewards guarding the back row. Bit 0 of the index is a man on a1, bit 3 on g1.
	BackRow [16]Phased
	// Trade raises a lead in material by this many 1024ths for each piece that has left the board.
	Trade Score
	// Closing is what the leader pays for each step between one of its kings and the nearest enemy.
	Closing Score
}

// KingValue returns the material worth of a king.
func KingValue(v game.Variant) Score {
	if v == game.English {
		return Man * 3 / 2
	}
	return Man * 3
}

// Material returns the lead in material of the side to move.
func Material(p game.Position) Score {
	own, other, kings := p.Own(), p.Other(), p.Kings()
	return Man*Score(own.Count()-other.Count()) +
		(KingValue(p.Variant())-Man)*Score((own&kings).Count()-(other&kings).Count())
}

// Evaluator judges quiet positions of one variant. It is safe for concurrent use.
type Evaluator struct {
	men, kings     [2]squareSums // by side
	trade, closing Score
}

// packed holds a Phased in one word, so that one addition sums both halves.
type packed int32

func pack(w Phased) packed { return packed(w.Ending<<16 + w.Opening) }

func (p packed) unpack() Phased { return Phased{Score(int16(p)), Score((p + 1<<15) >> 16)} }

// squareSums has, for each quarter of the board, the total weight of every set
// of its eight squares.
type squareSums [4][256]packed

func (t *squareSums) sum(b game.Bitboard) packed {
	return t[0][uint8(b)] + t[1][uint8(b>>9)] + t[2][uint8(b>>18)] + t[3][uint8(b>>27)]
}

// NewEvaluator prepares the weights for fast use.
func NewEvaluator(w *Weights) *Evaluator {
	e := &Evaluator{trade: w.Trade, closing: w.Closing}
	for _, side := range game.Sides {
		for quarter := range 4 {
			for set := range 256 {
				squares, home := game.Bitboard(set)<<(9*quarter), 3
				if side == game.Dark {
					squares, home = squares.Turned(), 0
				}
				men, kings := &e.men[side][quarter][set], &e.kings[side][quarter][set]
				for s := range squares.All {
					*men += pack(w.Man[s.Number()-1])
					*kings += pack(w.King[s.Number()-1])
				}
				if quarter == home {
					*men += pack(w.BackRow[BackRowIndex(squares)])
				}
			}
		}
	}
	return e
}

// BackRowIndex returns the index into [Weights.BackRow] for light's men.
func BackRowIndex(men game.Bitboard) int { return int(men >> 31) }

// Evaluate returns the static score of a position.
func (e *Evaluator) Evaluate(p game.Position) Score {
	own, other, kings := p.Own(), p.Other(), p.Kings()
	us, them := p.Turn()&1, p.Turn().Other()&1
	sum := e.men[us].sum(own&^kings) - e.men[them].sum(other&^kings)
	lead := Material(p)
	score := lead
	if kings != 0 {
		sum += e.kings[us].sum(own&kings) - e.kings[them].sum(other&kings)
		score -= e.closing * LeaderDistance(p, lead)
	}
	pieces, w := Score(p.Occupied().Count()), sum.unpack()
	gone := allPieces - pieces
	return score + (w.Opening*pieces+w.Ending*gone)/allPieces + lead*gone*e.trade/1024
}

// LeaderDistance sums the steps from each king of the side that leads to its
// nearest enemy. The sum is negative when the opponent of the side to move leads.
func LeaderDistance(p game.Position, lead Score) Score {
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
