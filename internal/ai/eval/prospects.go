package eval

import "dam/internal/game"

// prospects is what one side's next move can lead to. A net could work this out from the
// pieces, but learns far more when it is told. It is a hint and need not be exact: every
// king counts as one that steps, and no rule forbids a capture.
type prospects struct {
	// falling and rising are the squares that the side can step to without being taken there,
	// along a diagonal like a8-h1 and along one like a1-h8.
	falling, rising game.Bitboard
	// trades are the squares that it can step to, be taken, and take back.
	trades game.Bitboard
	// threatened are its pieces that could be taken where they stand.
	threatened game.Bitboard
}

// A step down the board is a shift to the left by so many bits; see [game.Square].
const falling, rising = 5, 4

// headed is some of a side's pieces, by the way that they can go. Many go both ways.
type headed struct{ up, down game.Bitboard }

func prospectsOf(p game.Position) (light, dark prospects) {
	l, d, kings, empty := p.Pieces(game.Light), p.Pieces(game.Dark), p.Kings(), p.Empty()
	lightSteps, darkSteps := headed{l, l & kings}, headed{d & kings, d}
	lightTakes, darkTakes := lightSteps, darkSteps
	if p.Variant().Rules().MenCaptureBackwards {
		lightTakes, darkTakes = headed{l, l}, headed{d, d}
	}
	return foresee(lightSteps, lightTakes, darkTakes, empty), foresee(darkSteps, darkTakes, lightTakes, empty)
}

// exposed returns the squares on which these pieces could take another, along one diagonal.
func (h headed) exposed(diagonal uint, empty game.Bitboard) game.Bitboard {
	return h.down<<diagonal&(empty>>diagonal) | h.up>>diagonal&(empty<<diagonal)
}

// steps returns where these pieces can go along one diagonal without meeting a foe head on,
// who would land on the square that they left.
func (h headed) steps(diagonal uint, foes headed) game.Bitboard {
	return h.up>>diagonal&^(foes.down<<diagonal) | h.down<<diagonal&^(foes.up>>diagonal)
}

// avenged returns the squares on which a foe who takes along one diagonal is taken back: head on
// by one of these pieces, or because it lands on a square that is exposed across its way.
func (h headed) avenged(diagonal uint, foes, landings headed, across game.Bitboard) game.Bitboard {
	return foes.down<<diagonal&(landings.down&(h.up>>diagonal|across)>>diagonal) |
		foes.up>>diagonal&(landings.up&(h.down<<diagonal|across)<<diagonal)
}

func foresee(steppers, takers, foes headed, empty game.Bitboard) prospects {
	onFalling, onRising := foes.exposed(falling, empty), foes.exposed(rising, empty)
	// A foe lands on a free square, or on the one that the stepper has left, coming the other way.
	landings := headed{up: empty | steppers.down, down: empty | steppers.up}
	avenged := takers.avenged(falling, foes, landings, takers.exposed(rising, empty)) |
		takers.avenged(rising, foes, landings, takers.exposed(falling, empty))
	return prospects{
		falling:    steppers.steps(falling, foes) & empty &^ onRising,
		rising:     steppers.steps(rising, foes) & empty &^ onFalling,
		trades:     (steppers.steps(falling, headed{}) | steppers.steps(rising, headed{})) & empty & avenged,
		threatened: (steppers.up | steppers.down) & (onFalling | onRising),
	}
}
