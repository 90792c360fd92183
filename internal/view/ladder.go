package view

import (
	"strings"

	"dam/internal/naming"

	"dam/internal/i18n"
	"dam/internal/opponent"
)

// Ladder is Makker's steps, with the named levels among them. Its places are in percent from the left.
type Ladder struct {
	Text, Label string
	At          float64
	Landmarks   []Landmark
}

// Landmark is a named level on the ladder.
type Landmark struct {
	Name string
	At   float64
}

// NewLadder returns the ladder with Makker on a step.
func NewLadder(words *i18n.Words, step opponent.Step) *Ladder {
	const left, width = 3, 89 // the rest is room for the top level's name
	place := func(s opponent.Step) float64 { return float64(left + width*(s-1)/(opponent.TopStep-1)) }
	l := &Ladder{Text: words.T("buddy.step", step, opponent.TopStep), At: place(step)}
	var labels []string
	for _, landmark := range opponent.Landmarks {
		name := naming.Opponent(words, landmark.Level)
		l.Landmarks = append(l.Landmarks, Landmark{name, place(landmark.Step)})
		labels = append(labels, words.T("buddy.landmark", name, landmark.Step))
	}
	l.Label = strings.Join(labels, " ")
	return l
}
