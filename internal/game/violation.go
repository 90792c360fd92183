package game

import "slices"

// Violation is the rule that forbids a move. Its value is a stable code.
type Violation string

// The rules that a move can break.
const (
	NoPiece       Violation = "no-piece"
	WrongSide     Violation = "wrong-side"
	MustCapture   Violation = "must-capture"
	MustContinue  Violation = "must-continue"
	SkipsLanding  Violation = "skips-landing"
	Blocked       Violation = "blocked"
	SquareTaken   Violation = "square-taken"
	ManBackwards  Violation = "man-backwards"
	OutOfReach    Violation = "out-of-reach"
	NotDarkSquare Violation = "not-dark-square"

	ManCapturesBackwards Violation = "man-captures-backwards"
	ManCapturesKing      Violation = "man-captures-king"
	KingFlies            Violation = "king-flies"
	MustLandToGoOn       Violation = "must-land-to-go-on"
	MustTakeMost         Violation = "must-take-most"
	MustCaptureWithKing  Violation = "must-capture-with-king"
	MustTakeMostKings    Violation = "must-take-most-kings"
	MustTakeKingFirst    Violation = "must-take-king-first"
)

// Violations describes each [Violation].
var Violations = map[Violation]string{
	NoPiece:       "the start square is empty",
	WrongSide:     "the piece is the opponent's",
	MustCapture:   "a capture is compulsory",
	MustContinue:  "the capture goes on",
	SkipsLanding:  "a landing on the way is left out",
	Blocked:       "the piece has no move",
	SquareTaken:   "the end square holds a piece",
	ManBackwards:  "a man steps only forwards",
	OutOfReach:    "the piece cannot get there",
	NotDarkSquare: "the square is light or off the board",

	ManCapturesBackwards: "a man captures only forwards",
	ManCapturesKing:      "a man cannot capture a king",
	KingFlies:            "a king goes only one square",
	MustLandToGoOn:       "the king must land where the capture goes on",
	MustTakeMost:         "another capture takes more pieces",
	MustCaptureWithKing:  "a king's capture goes before a man's",
	MustTakeMostKings:    "another capture takes more kings",
	MustTakeKingFirst:    "another capture comes to a king sooner",
}

func (v Violation) Error() string { return "illegal move: " + Violations[v] }

// WhyNotFrom returns the rule that keeps the piece on from from moving, given
// that no legal path starts there.
func (p Position) WhyNotFrom(from Square) Violation {
	switch {
	case p.other.Has(from):
		return WrongSide
	case !p.own.Has(from):
		return NoPiece
	}
	switch rule, isCapture := p.whyNotCapture([]Square{from}); {
	case isCapture:
		return rule
	case p.HasToCapture():
		return MustCapture
	default:
		return Blocked
	}
}

// WhyNot returns the rule broken by moving over these squares, two or more,
// given that they are not a legal path.
func (p Position) WhyNot(squares []Square) Violation {
	from, to := squares[0], squares[len(squares)-1]
	switch {
	case !p.own.Has(from):
		return p.WhyNotFrom(from)
	case len(pathsFrom(p, squares)) > 0:
		return MustContinue
	case to != from && !p.Empty().Has(to):
		return SquareTaken
	}
	switch rule, isCapture := p.whyNotCapture(squares); {
	case isCapture:
		return rule
	case p.HasToCapture() && (!p.Capturers().Has(from) || p.canStepTo(from, to)):
		return MustCapture
	case len(squares) == 2 && !p.canStepTo(from, to) && p.with(p.state.rules|kingsFly).canStepTo(from, to):
		return KingFlies
	case !p.HasToCapture() && !p.kings.Has(from) && (to.Rank() < from.Rank()) == (p.state.turn == Light) && to.Rank() != from.Rank():
		return ManBackwards
	default:
		return OutOfReach
	}
}

// whyNotCapture finds the rule against a capture that begins with these squares,
// by lifting one rule after another until there is such a capture.
func (p Position) whyNotCapture(squares []Square) (Violation, bool) {
	under := func(rules packedRules) []Path {
		loose := p.with(rules)
		captures := loose.appendCapturePaths(nil, loose.Capturers()&squares[0].Bit())
		return slices.DeleteFunc(captures, func(path Path) bool { return !path.HasPrefix(squares) })
	}
	rules := p.state.rules &^ anyPriority
	if captures := under(rules); len(captures) > 0 {
		return p.unmetPriority(captures), true
	}
	switch hasJumped := len(squares) > 1; {
	case len(under(rules&^kingsLandToGoOn)) > 0:
		return MustLandToGoOn, true
	case len(under(rules&^menSpareKings)) > 0:
		return ManCapturesKing, true
	case hasJumped && len(under(rules&^menSpareKings|menCaptureBackwards)) > 0:
		return ManCapturesBackwards, true
	case hasJumped && len(under(rules|kingsFly)) > 0:
		return KingFlies, true
	default:
		return "", false
	}
}

// with returns the position under changed rules, for asking what they would allow.
func (p Position) with(rules packedRules) Position {
	p.state.rules = rules
	return p
}
