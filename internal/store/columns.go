package store

import (
	"database/sql"
	"fmt"

	"dam/internal/calendar"
	"dam/internal/game"
	"dam/internal/player"
)

// The types of the columns that hold a value as text. Each is a [sql.Scanner].
type (
	// dayColumn is a date such as 2026-03-29, or the empty text for none.
	dayColumn struct {
		calendar.Day
		isSet bool
	}
	// variantColumn is the name of a rule set. A later release may have stored one that this release lacks.
	variantColumn struct {
		game.Variant
		isKnown bool
	}
	resultColumn struct{ player.Result }
)

func (c *dayColumn) Scan(value any) error {
	text, err := textOf(value)
	c.Day, c.isSet = calendar.ParseDay(text)
	if text != "" && !c.isSet {
		return fmt.Errorf("%q is not a date", text)
	}
	return err
}

// orNil returns nil if the column has no date.
func (c *dayColumn) orNil() *calendar.Day {
	if !c.isSet {
		return nil
	}
	return new(c.Day)
}

func (c *variantColumn) Scan(value any) error {
	text, err := textOf(value)
	c.Variant, c.isKnown = game.ParseVariant(text)
	return err
}

func (c *resultColumn) Scan(value any) error {
	text, err := textOf(value)
	c.Result = player.ParseResult(text)
	return err
}

func textOf(value any) (string, error) {
	var text sql.NullString
	err := text.Scan(value)
	return text.String, err
}
