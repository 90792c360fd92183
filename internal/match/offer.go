package match

import "dam/internal/game"

// OfferKind is what one side can ask of the other. Its value is stored.
type OfferKind uint8

// The offers.
const (
	NothingOffered OfferKind = iota
	DrawOffered
	TakeBackAsked // of the asker's last move, and any reply to it
	RematchOffered
	OfferKinds // the number of kinds
)

func (k OfferKind) String() string { return [...]string{"nothing", "draw", "take-back", "rematch"}[k] }

// Offer waits for the other side's answer. It stands until the game changes,
// except that a side can offer a draw and then make its move.
type Offer struct {
	Kind OfferKind
	By   game.Side
}

// Offer returns the offer that stands, if any.
func (m *Match) Offer() Offer { return m.s.Offer }

// Ask makes an offer, in place of any other.
func (m *Match) Ask(o Offer) error {
	switch {
	case o.Kind == RematchOffered && !m.IsOver():
		return NotOver
	case o.Kind != RematchOffered && m.IsOver():
		return GameOver
	case o.Kind == TakeBackAsked && !m.CanUndo(o.By):
		return NothingToUndo
	}
	m.changed()
	m.s.Offer = o
	return nil
}

// OfferDraw asks the other side for a draw.
func (m *Match) OfferDraw(side game.Side) error { return m.Ask(Offer{DrawOffered, side}) }

// Answer accepts or declines the other side's offer. If a rematch is accepted, the caller must begin it.
func (m *Match) Answer(side game.Side, accept bool) error {
	switch o := m.s.Offer; {
	case o.Kind == NothingOffered || o.By == side:
		return NoOffer
	case accept && o.Kind == DrawOffered:
		return m.AgreeDraw(side)
	case accept && o.Kind == TakeBackAsked:
		return m.Undo(o.By)
	default:
		m.changed()
		return nil
	}
}
