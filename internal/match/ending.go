package match

import "dam/internal/game"

// StopKind is a way to end a game that the rules do not force. Its value is stored.
type StopKind uint8

// The ways to stop.
const (
	NotStopped StopKind = iota
	Resigned
	DrawAgreed

	StopKinds // is their number
)

// Stop is how a side ended the game.
type Stop struct {
	Kind StopKind
	By   game.Side
}

// OfferKind is what one side can ask of the other. Its value is stored.
type OfferKind uint8

// The offers.
const (
	NothingOffered OfferKind = iota
	DrawOffered

	OfferKinds // is their number
)

// Offer waits for the other side's answer.
type Offer struct {
	Kind OfferKind
	By   game.Side
}

// Outcome returns how the game has ended, if it has.
func (m *Match) Outcome() Outcome {
	switch ending := m.s.History.Ending(); {
	case m.s.Stop.Kind == Resigned:
		return WonBy(m.s.Stop.By.Other())
	case m.s.Stop.Kind == DrawAgreed, ending.IsDraw():
		return Drawn
	case ending != game.NotEnded:
		return WonBy(m.Position().Turn().Other())
	default:
		return Unfinished
	}
}

// IsOver reports whether the game has an outcome.
func (m *Match) IsOver() bool { return m.Outcome() != Unfinished }

// Reason returns a stable code for why a finished game ended.
func (m *Match) Reason() string {
	return [...]string{NotStopped: m.s.History.Ending().String(), Resigned: "resigned", DrawAgreed: "agreed"}[m.s.Stop.Kind]
}

// Resign gives the game up for a side.
func (m *Match) Resign(side game.Side) error { return m.stop(Stop{Resigned, side}) }

// OfferDraw asks the other side for a draw. The offer stands until it is answered or the game changes.
func (m *Match) OfferDraw(side game.Side) error {
	if m.IsOver() {
		return GameOver
	}
	m.changed()
	m.s.Offer = Offer{DrawOffered, side}
	return nil
}

// Answer accepts or declines the other side's offer.
func (m *Match) Answer(side game.Side, accept bool) error {
	switch {
	case m.s.Offer.Kind == NothingOffered || m.s.Offer.By == side:
		return NoOffer
	case accept:
		return m.stop(Stop{DrawAgreed, side})
	default:
		m.changed()
		return nil
	}
}

func (m *Match) stop(how Stop) error {
	if m.IsOver() {
		return GameOver
	}
	m.s.Stop, m.s.Undone = how, nil
	m.changed()
	return nil
}
