package view

import (
	"errors"

	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/play"
)

// FieldError is a form field that is missing or has a value it cannot have.
type FieldError struct{ Field, Value string }

func (e *FieldError) Error() string { return "bad value in field " + e.Field }

// Explain words an error that lies in what the player did or sent. It reports
// false for any other error.
func Explain(words *i18n.Words, err error) (string, bool) {
	if e, ok := errors.AsType[game.Violation](err); ok {
		return words.T("illegal." + string(e)), true
	}
	if e, ok := errors.AsType[play.Refusal](err); ok {
		return words.T("refused." + string(e)), true
	}
	if e, ok := errors.AsType[*game.FENError](err); ok {
		return words.T("fen."+string(e.Cause), excerpt(e.Token)), true
	}
	if e, ok := errors.AsType[*FieldError](err); ok {
		if e.Value == "" {
			return words.T("field.missing", e.Field), true
		}
		return words.T("field.invalid", e.Field, excerpt(e.Value)), true
	}
	return "", false
}

// excerpt shortens a player's text so that it fits in a sentence.
func excerpt(text string) string { return clip(text, 24) }

// clip cuts text to a number of characters, and replaces bytes that are not UTF-8.
func clip(text string, most int) string {
	runes := []rune(text[:min(len(text), 4*most+1)])
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}
