package endgame

// Verdict is the result of best play, for the side to move.
type Verdict uint8

// The values of Verdict are stored in the files.
const (
	Drawn Verdict = iota
	Won
	Lost
)

func (v Verdict) String() string { return [...]string{"draw", "win", "loss"}[v] }

// Outcome is a [Verdict] with a distance: the plies that the winner needs to
// force a capture, a man's move or the end of the game. Those start the 25-move
// count anew, so a position is won only if that distance fits in what is left
// of the count.
type Outcome int8

// Draw is the outcome that neither side can better.
const Draw Outcome = 0

func winIn(plies int) Outcome  { return Outcome(plies) }
func lossIn(plies int) Outcome { return Outcome(-1 - plies) }

// IsWin reports whether the side to move wins.
func (o Outcome) IsWin() bool { return o > 0 }

// IsLoss reports whether the side to move loses.
func (o Outcome) IsLoss() bool { return o < 0 }

// Distance returns the plies to the next capture, man's move or end of a decided game.
func (o Outcome) Distance() int { return int(max(o, -1-o)) }

// Verdict returns the outcome without its distance.
func (o Outcome) Verdict() Verdict {
	switch {
	case o.IsWin():
		return Won
	case o.IsLoss():
		return Lost
	default:
		return Drawn
	}
}

func (o Outcome) String() string { return o.Verdict().String() }
