package view

import (
	"errors"
	"slices"

	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/player"
	"dam/internal/wire"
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
	if e, ok := errors.AsType[match.Refusal](err); ok {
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

// Unreadable words the cookies that could not be read.
func Unreadable(words *i18n.Words, cookies []player.Unreadable) (notices []string) {
	for _, cookie := range cookies {
		key := "damaged." + cookie.Name
		if errors.Is(cookie.Why, wire.ErrLater) {
			key = "notice.later"
		}
		if text := words.T(key); !slices.Contains(notices, text) {
			notices = append(notices, text)
		}
	}
	return notices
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
