package game

import "slices"

// Capturers returns the pieces of the side to move that can capture.
func (p Position) Capturers() Bitboard {
	nw, ne, sw, se := p.victims()
	north, south := nw<<5|ne<<4, sw>>4|se>>5
	kings := p.own & p.kings

	var capturers Bitboard
	switch {
	case p.state.has(menCaptureBackwards):
		capturers = p.own & (north | south)
	case p.state.turn == Light:
		capturers = p.own&north | kings&south
	default:
		capturers = p.own&south | kings&north
	}
	if p.state.has(kingsFly) && kings != 0 {
		empty := p.Empty()
		capturers |= kings & (slide(nw, southEast, empty)<<5 | slide(ne, southWest, empty)<<4 |
			slide(sw, northEast, empty)>>4 | slide(se, northWest, empty)>>5)
	}
	return capturers
}

// victims returns, for each diagonal, the opposing pieces with a free square behind them.
func (p Position) victims() (nw, ne, sw, se Bitboard) {
	empty := p.Empty()
	return empty << 5 & p.other, empty << 4 & p.other, empty >> 4 & p.other, empty >> 5 & p.other
}

// AppendCaptures appends the captures of the given pieces, which must be among
// the [Position.Capturers].
func (p Position) AppendCaptures(dst []Move, capturers Bitboard) []Move {
	// Most captures are one jump by a man, and those can all be found at once.
	if capturers&p.kings == 0 {
		nw, ne, sw, se := p.victims()
		nw, ne, sw, se = nw<<5, ne<<4, sw>>4, se>>5 // now the squares to jump from
		switch {
		case p.state.has(menCaptureBackwards):
		case p.state.turn == Light:
			sw, se = 0, 0
		default:
			nw, ne = 0, 0
		}
		onward := nw | ne | sw | se
		nw, ne, sw, se = nw&capturers, ne&capturers, sw&capturers, se&capturers
		if (nw>>10|ne>>8|sw<<8|se<<10)&onward == 0 {
			return jumps.appendSouth(jumps.appendNorth(dst, nw, ne), sw, se)
		}
	}
	for ; capturers != 0; capturers &= capturers - 1 {
		j := p.jumper(capturers.First())
		dst = j.appendMoves(dst, len(dst), j.from.Bit(), 0)
	}
	return dst
}

// jumper is one piece in the course of a capture. The board does not change
// until the move ends: jumped pieces stay and block, and only the square that
// the piece left is free.
type jumper struct {
	from       Square
	flies      bool
	directions []direction
	empty      Bitboard
	enemies    Bitboard
}

func (p Position) jumper(from Square) jumper {
	isKing := p.kings.Has(from)
	directions := diagonals[:]
	if !p.state.has(menCaptureBackwards) && !isKing {
		// With no way forward from the far row, crowning ends the capture.
		directions = diagonals[p.state.turn&1*2:][:2]
	}
	return jumper{from, isKing && p.state.has(kingsFly), directions, p.Empty() | from.Bit(), p.other}
}

// hop returns the piece that can be jumped along d, and where the jumper may
// land. There is a jump only if there are landings.
func (j *jumper) hop(at Bitboard, d direction, taken Bitboard) (victim, landings Bitboard) {
	if j.flies {
		return j.flyingHop(at, d, taken)
	}
	victim = at.shift(d) & j.enemies &^ taken
	return victim, victim.shift(d) & j.empty
}

func (j *jumper) flyingHop(at Bitboard, d direction, taken Bitboard) (victim, landings Bitboard) {
	victim = (at | slide(at, d, j.empty)).shift(d) & j.enemies &^ taken
	return victim, slide(victim, d, j.empty)
}

// appendMoves appends every way to finish the capture from at, unless it is
// already in dst[first:].
func (j *jumper) appendMoves(dst []Move, first int, at, taken Bitboard) []Move {
	finished := true
	for _, d := range j.directions {
		victim, landings := j.hop(at, d, taken)
		for ; landings != 0; landings &= landings - 1 {
			finished = false
			dst = j.appendMoves(dst, first, landings&-landings, taken|victim)
		}
	}
	if m := NewMove(j.from, at.First(), taken); finished && !slices.Contains(dst[first:], m) {
		dst = append(dst, m)
	}
	return dst
}

// appendPaths appends every way to finish the path begun.
func (j *jumper) appendPaths(dst []Path, begun Path) []Path {
	finished := true
	taken := begun.move.Captured()
	for _, d := range j.directions {
		victim, landings := j.hop(begun.move.To().Bit(), d, taken)
		for to := range landings.All {
			finished = false
			next := begun
			next.move = NewMove(j.from, to, taken|victim)
			next.squares[next.length] = to
			next.length++
			dst = j.appendPaths(dst, next)
		}
	}
	if finished {
		dst = append(dst, begun)
	}
	return dst
}
