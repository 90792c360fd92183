package game

import "slices"

// Paths returns every legal path. The engine thinks in moves; people and their
// notation tell paths apart.
func (p Position) Paths() []Path {
	var paths []Path
	for from := range p.Capturers().All {
		paths = p.appendCapturesFrom(paths, from)
	}
	if paths == nil {
		var buffer MoveBuffer
		moves := p.AppendSteps(buffer[:0])
		paths = slices.Grow(paths, len(moves))
		for _, m := range moves {
			paths = append(paths, stepPath(m))
		}
	}
	return paths
}

func (p Position) appendCapturesFrom(dst []Path, capturer Square) []Path {
	j := p.jumper(capturer)
	return j.appendPaths(dst, Path{move: NewMove(capturer, capturer, 0), squares: [MaxPieces + 1]Square{capturer}, length: 1})
}

// Wins reports whether m ends the game at once, with the opponent unable to move.
func (p Position) Wins(m Move) bool { return !p.Play(m).CanMove() }

// PathOf returns a path that makes the move m, which must be legal.
func (p Position) PathOf(m Move) Path {
	if !m.IsCapture() {
		return stepPath(m)
	}
	paths := p.Paths()
	return paths[slices.IndexFunc(paths, func(path Path) bool { return path.move == m })]
}

// PathThrough returns the legal path over exactly these squares, if there is one.
func (p Position) PathThrough(squares []Square) (Path, bool) {
	capturers := p.Capturers()
	if capturers == 0 {
		if len(squares) != 2 || !p.canStepTo(squares[0], squares[1]) {
			return Path{}, false
		}
		return stepPath(NewMove(squares[0], squares[1], 0)), true
	}
	if len(squares) == 0 || !capturers.Has(squares[0]) {
		return Path{}, false
	}
	var buffer [4]Path // reading a stored game comes here for each of its captures
	for _, path := range p.appendCapturesFrom(buffer[:0], squares[0]) {
		if int(path.length) == len(squares) && path.HasPrefix(squares) {
			return path, true
		}
	}
	return Path{}, false
}

func (p Position) canStepTo(from, to Square) bool {
	if (p.own & p.kings).Has(from) {
		return p.KingReach(from).Has(to)
	}
	man := p.own & from.Bit()
	west, east := p.state.turn.forward()
	return ((man.shift(west) | man.shift(east)) & p.Empty()).Has(to)
}

// Violation is the rule that forbids a move. Its value is a stable code.
type Violation string

// The rules that a move can break.
const (
	NoPiece       Violation = "no-piece"
	WrongSide     Violation = "wrong-side"
	MustCapture   Violation = "must-capture"
	MustContinue  Violation = "must-continue"
	Blocked       Violation = "blocked"
	SquareTaken   Violation = "square-taken"
	ManBackwards  Violation = "man-backwards"
	OutOfReach    Violation = "out-of-reach"
	NotDarkSquare Violation = "not-dark-square"
)

func (v Violation) Error() string {
	return "illegal move: " + map[Violation]string{
		NoPiece:       "the start square is empty",
		WrongSide:     "the piece is the opponent's",
		MustCapture:   "a capture is compulsory",
		MustContinue:  "the capture goes on",
		Blocked:       "the piece has no move",
		SquareTaken:   "the end square holds a piece",
		ManBackwards:  "a man steps only forwards",
		OutOfReach:    "the piece cannot get there",
		NotDarkSquare: "the square is light or off the board",
	}[v]
}

// WhyNotFrom returns the rule that keeps the piece on from from moving, given
// that no legal path starts there.
func (p Position) WhyNotFrom(from Square) Violation {
	switch {
	case p.other.Has(from):
		return WrongSide
	case !p.own.Has(from):
		return NoPiece
	case p.Capturers() != 0:
		return MustCapture
	default:
		return Blocked
	}
}

// WhyNot returns the rule broken by moving over these squares, two or more,
// given that they are not a legal path.
func (p Position) WhyNot(squares []Square) Violation {
	from, to := squares[0], squares[len(squares)-1]
	capturers := p.Capturers()
	hopsAllowed := func(path Path) bool { return path.HasPrefix(squares) }
	switch {
	case !p.own.Has(from):
		return p.WhyNotFrom(from)
	case slices.ContainsFunc(p.Paths(), hopsAllowed):
		return MustContinue
	case to != from && !p.Empty().Has(to):
		return SquareTaken
	case capturers != 0 && (!capturers.Has(from) || p.canStepTo(from, to)):
		return MustCapture
	case capturers == 0 && !p.kings.Has(from) && (to.Rank() < from.Rank()) == (p.state.turn == Light) && to.Rank() != from.Rank():
		return ManBackwards
	default:
		return OutOfReach
	}
}
