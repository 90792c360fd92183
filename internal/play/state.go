package play

import (
	"dam/internal/ai"
	"dam/internal/game"
)

// State is how a game stands for the player.
type State string

// The states of a game.
const (
	Turn     State = "turn"
	Thinking State = "thinking"
	Won      State = "won"
	Lost     State = "lost"
	Drawn    State = "draw"
)

// IsOver reports whether the game has a result.
func (s State) IsOver() bool { return s != Turn && s != Thinking }

// stop is an end that the rules did not force. Its value is stored in cookies.
type stop uint8

const (
	notStopped stop = iota
	resigned
	agreed // to a draw

	stops
)

// Refusal is the reason that an action does not apply just now. Its value is a
// stable code. A forbidden move is a [game.Violation] instead.
type Refusal string

// The refusals.
const (
	GameOver      Refusal = "game-over"
	NotYourTurn   Refusal = "not-your-turn"
	NothingToUndo Refusal = "nothing-to-undo"
	NothingToRedo Refusal = "nothing-to-redo"
	DrawDeclined  Refusal = "draw-declined"
)

func (r Refusal) Error() string { return "refused: " + string(r) }

// State returns how the game stands.
func (g *Game) State() State {
	ending, playerToMove := g.history.Ending(), g.Position().Turn() == g.Side
	switch {
	case g.stop == resigned:
		return Lost
	case g.stop == agreed, ending.IsDraw():
		return Drawn
	case ending != game.NotEnded && playerToMove:
		return Lost
	case ending != game.NotEnded:
		return Won
	case playerToMove:
		return Turn
	default:
		return Thinking
	}
}

// Reason returns a stable code for why a finished game ended.
func (g *Game) Reason() string {
	return [...]string{notStopped: g.history.Ending().String(), resigned: "resigned", agreed: "agreed"}[g.stop]
}

// CheckTurn returns a [Refusal] unless the player is to move.
func (g *Game) CheckTurn() error {
	switch state := g.State(); {
	case state.IsOver():
		return GameOver
	case state == Thinking:
		return NotYourTurn
	default:
		return nil
	}
}

// Resign gives the game up.
func (g *Game) Resign() error { return g.end(resigned) }

// OfferDraw ends the game as a draw if the computer accepts, given its
// assessment of the position. Otherwise the error is [DrawDeclined].
func (g *Game) OfferDraw(assessed ai.Result) error {
	score := assessed.Score
	if g.Position().Turn() == g.Side {
		score = -score
	}
	if !g.State().IsOver() && !ai.AcceptsDraw(g.history, score, assessed.Exact) {
		return DrawDeclined
	}
	return g.end(agreed)
}

func (g *Game) end(how stop) error {
	if g.State().IsOver() {
		return GameOver
	}
	g.stop, g.undone = how, nil
	g.clearMarks()
	return nil
}

// IsPractice reports whether the game's result will not count, or did not.
func (g *Game) IsPractice() bool { return g.practice || g.Origin == FromSetUp }

// Result returns how the game ended, if it has.
func (g *Game) Result() Result {
	return map[State]Result{Won: Win, Drawn: Draw, Lost: Loss}[g.State()]
}

// Settle returns the result to count, the first time that the game has one. A
// game with no move by the player has none, and neither has practice.
func (g *Game) Settle() (Result, bool) {
	result := g.Result()
	if result == NoResult || g.counted || g.IsPractice() || !g.HasMoved() {
		return NoResult, false
	}
	g.counted = true
	return result, true
}
