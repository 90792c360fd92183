package view

import (
	"strings"

	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/pdn"
)

// TreeOf returns a game with its notes, or else with tags for what is known of it. Without a date, it takes the sheet's.
func TreeOf(words *i18n.Words, s match.Sheet, date string) *match.Tree {
	if s.Notes != nil {
		return s.Notes
	}
	if date == "" && !s.Date.IsZero() {
		date = s.Date.Format(pdn.DateLayout)
	}
	return pdn.Header{
		Event: VariantName(words, s.Variant()), Date: date, Result: pdn.ResultTag(s.Outcome, s.Variant()),
		Light: SeatName(words, s.Seats[game.Light]), Dark: SeatName(words, s.Seats[game.Dark]),
	}.Tree(s.History)
}

// title says who played a game, where and when, as far as that is known.
func title(h pdn.Header) []string {
	return known(strings.Join(known(h.Light, h.Dark), " – "), h.Event, h.Date)
}

// known returns the values of tags that say something.
func known(texts ...string) (parts []string) {
	for _, text := range texts {
		if strings.Trim(text, "?.-* ") != "" {
			parts = append(parts, clip(text, 2*maxNameLength))
		}
	}
	return parts
}

// newFacts returns the tags that say something, under plain names where they have any.
func newFacts(words *i18n.Words, t *match.Tree) (facts []Field) {
	for _, tag := range t.Tags {
		name, value := strings.ToLower(tag.Name), tag.Value
		if words.Has("tag." + name) {
			tag.Name = words.T("tag." + name)
		}
		if outcome := pdn.OutcomeOf(value, t.Root.Position.Variant()); name == "result" && outcome != match.Unfinished {
			value += " (" + sayOutcome(words, outcome) + ")"
		}
		if known(value) != nil && value != VariantName(words, t.Root.Position.Variant()) { // which our own games have for an event
			facts = append(facts, Field{tag.Name, value})
		}
	}
	return facts
}

func sayOutcome(words *i18n.Words, o match.Outcome) string {
	for _, side := range game.Sides {
		if o == match.WonBy(side) {
			return words.T("friend.won", words.T("who."+side.String()))
		}
	}
	return words.T("status.draw")
}
