package rating

import (
	"math"

	"dam/internal/glicko"
	"dam/internal/opponent"
)

// easy is Let's rating, which is chosen. The others follow from it by the matches that docs/statistics.md gives.
const easy = 800

var (
	levels = map[opponent.ID]float64{opponent.Easy: easy, opponent.Medium: 1580, opponent.Hard: 1890, opponent.Expert: 2550, opponent.Master: 2720}
	steps  = [opponent.TopStep]float64{390, 530, 660, 780, 910, 1030, 1160, 1270, 1440, 1580, 1670, 1790, 1910, 2020, 2170, 2310, 2450, 2550}
)

const (
	// measured is the deviation of the computer's ratings, which never change.
	measured = 50
	// evenMatch is how far apart two can be for the weaker to score about a quarter.
	evenMatch = 200
)

// OfComputer returns the rating of a level, or of Makker at a step, and false if it has none.
func OfComputer(id opponent.ID, step opponent.Step) (_ glicko.Rating, isRated bool) {
	value, isRated := levels[id]
	if id == opponent.Buddy && step == step.By(0) {
		value, isRated = steps[step-1], true
	}
	return glicko.Rating{Value: value, Deviation: measured}, isRated
}

// Suggestion returns who would give the player an even game: the nearest level, or Makker, whose steps fill the gaps below and between them.
func (r Rating) Suggestion() opponent.ID {
	nearest, gap := opponent.Buddy, float64(evenMatch)
	for _, id := range opponent.Levels() {
		if apart := math.Abs(levels[id] - min(r.Value, levels[opponent.Master])); apart <= gap && r.HasScored {
			nearest, gap = id, apart
		}
	}
	return nearest
}
