package learn

import "dam/internal/game"

// Round is some self-play, and a fit to the latest of it.
type Round struct {
	// Batches of games are played at Depth, with the ending tables of so many Pieces.
	Batches, Depth, Pieces int
	// Window is how many rounds' games the fit sees, this one included.
	Window int
	// Hindsight is that of [AppendExamples].
	Hindsight float64
	Lesson
}

var plans = [...][]Round{
	game.Danish:  {{12, 6, 4, 1, 0.8, Lesson{8, 0.003, 0.3, 0}}},
	game.English: {{8, 6, 4, 1, 0.8, Lesson{8, 0.003, 0.3, 0}}},
}

// Plan returns the rounds that made a variant's embedded net. Given a number
// other than 0, it returns that many, and repeats the last if it must.
func Plan(v game.Variant, rounds int) []Round {
	plan := plans[v]
	if rounds == 0 {
		rounds = len(plan)
	}
	chosen := make([]Round, rounds)
	for i := range chosen {
		chosen[i] = plan[min(i, len(plan)-1)]
	}
	return chosen
}
