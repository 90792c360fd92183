package view

import (
	"math"

	"dam/internal/i18n"
	"dam/internal/player"
)

// Results is a tally with its bar, whose parts end at these percentages.
type Results struct {
	player.Tally
	WinsEnd, DrawsEnd int
	Text              string
}

// NewResults returns the view of a tally.
func NewResults(words *i18n.Words, t player.Tally) *Results {
	games := max(t.Games(), 1)
	return &Results{
		Tally: t, WinsEnd: 100 * t.Wins / games, DrawsEnd: 100 * (t.Wins + t.Draws) / games,
		Text: words.N("wins", t.Wins) + ", " + words.N("draws", t.Draws) + ", " + words.N("losses", t.Losses),
	}
}

// Rounded returns a rating as it is shown.
func Rounded(rating float64) int { return int(math.Round(rating)) }
