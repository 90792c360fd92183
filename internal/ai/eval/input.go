package eval

import (
	"math/bits"

	"dam/internal/game"
)

// The planes of an [Input]. A small net sees only the pieces.
const (
	menPlane = iota
	kingsPlane
	fallingStepsPlane
	risingStepsPlane
	tradesPlane
	threatenedPlane
	allPlanes

	piecePlanes = kingsPlane + 1
)

// PlaneInputs is the inputs in one plane: a set of squares for each side.
const PlaneInputs = 2 * game.Squares

// Input is a position as a [Net] sees it.
type Input struct {
	// planes have light's squares in the low half, and dark's in the high.
	planes [allPlanes]uint64
	// turned is what a bit's number is XORed with to see it from the side to move.
	// Reversing a plane both turns the board and swaps the sides.
	turned int
}

func planeOf(light, dark game.Bitboard) uint64 {
	return uint64(light.Packed()) | uint64(dark.Packed())<<game.Squares
}

// Read fills in so many planes, and leaves the others as they are.
func (in *Input) Read(p game.Position, planes int) {
	light, dark, kings := p.Pieces(game.Light), p.Pieces(game.Dark), p.Kings()
	pieces, crowned := planeOf(light, dark), uint64(kings.Packed())*(1|1<<game.Squares)
	in.planes[menPlane], in.planes[kingsPlane] = pieces&^crowned, pieces&crowned
	in.turned = int(p.Turn()) * (PlaneInputs - 1)
	if planes > piecePlanes {
		l, d := prospectsOf(p)
		in.planes[fallingStepsPlane], in.planes[risingStepsPlane] = planeOf(l.falling, d.falling), planeOf(l.rising, d.rising)
		in.planes[tradesPlane], in.planes[threatenedPlane] = planeOf(l.trades, d.trades), planeOf(l.threatened, d.threatened)
	}
}

// All yields the numbers of the inputs that are set. In each plane the side to move's
// 32 squares come before the opponent's, and the board is turned when dark is to move.
func (in *Input) All(yield func(int) bool) {
	for i, plane := range &in.planes {
		for ; plane != 0; plane &= plane - 1 {
			if !yield(PlaneInputs*i + (bits.TrailingZeros64(plane) ^ in.turned)) {
				return
			}
		}
	}
}

// Head returns the index of the [Head] that judges the input, among so many: by
// its phase, and if there are enough of them, by whether any king is on the board.
func (in *Input) Head(heads int) int {
	const span = (allPieces - FewestNetPieces + 1) / Phases
	men, kings := in.planes[menPlane], in.planes[kingsPlane]
	phase := min(max(bits.OnesCount64(men|kings)-FewestNetPieces, 0)/span, Phases-1)
	if heads > Phases && kings != 0 {
		return Phases + phase
	}
	return phase
}
