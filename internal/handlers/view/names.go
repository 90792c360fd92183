package view

import (
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/opponent"
)

// VariantName returns what a variant is called.
func VariantName(words *i18n.Words, v game.Variant) string { return words.T("variant." + v.String()) }

// OpponentName returns what an opponent is called. One from a later release goes by its ID.
func OpponentName(words *i18n.Words, id opponent.ID) string {
	if !id.Known() {
		return excerpt(id.String())
	}
	return words.T("level." + id.String())
}

// SeatName returns what a file calls the player in a seat, or "" if that is not known.
func SeatName(words *i18n.Words, seat match.Seat) string {
	switch {
	case seat.Kind == match.Computer:
		return words.T("export.computer", OpponentName(words, opponent.ID(seat.Name)))
	case seat.Kind == match.Person && seat.Name == "":
		return words.T("export.player")
	default:
		return clip(seat.Name, maxNameLength)
	}
}
