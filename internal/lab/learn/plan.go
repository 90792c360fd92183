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
	FitSettings
}

// plans begin with shallow games, which are cheap and teach enough while a net knows little.
// The columns are batches, depth, pieces, window and hindsight, and then epochs, rate, decay and penalty.
var plans = game.PerVariant[[]Round]{
	game.Danish: {
		{10, 1, 4, 1, 0.9, FitSettings{3, 0.004, 0.1, 1e-5}},
		{20, 1, 4, 1, 0.9, FitSettings{2, 0.004, 0.03, 1e-5}},
		{20, 2, 4, 1, 0.85, FitSettings{3, 0.004, 0.03, 1e-5}},
		{25, 2, 4, 2, 0.85, FitSettings{2, 0.004, 0.03, 1e-5}},
		{30, 2, 5, 2, 0.8, FitSettings{2, 0.004, 0.03, 1e-5}},
		{20, 3, 5, 3, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{20, 3, 5, 3, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{35, 3, 5, 4, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{25, 4, 5, 4, 0.75, FitSettings{4, 0.002, 0.03, 2e-6}},
	},
	game.English: {
		{10, 1, 4, 1, 0.9, FitSettings{3, 0.004, 0.1, 1e-5}},
		{15, 1, 4, 1, 0.9, FitSettings{2, 0.003, 0.1, 1e-5}},
		{20, 1, 4, 1, 0.9, FitSettings{2, 0.003, 0.1, 1e-5}},
		{20, 2, 4, 2, 0.9, FitSettings{1, 0.003, 0.1, 1e-5}},
		{20, 2, 4, 2, 0.85, FitSettings{2, 0.002, 0.1, 1e-5}},
		{20, 2, 4, 3, 0.85, FitSettings{1, 0.002, 0.1, 1e-5}},
		{15, 3, 5, 2, 0.8, FitSettings{2, 0.002, 0.1, 1e-5}},
		{15, 3, 5, 2, 0.8, FitSettings{2, 0.002, 0.1, 1e-5}},
		{20, 3, 5, 6, 0.8, FitSettings{2, 0.004, 0.03, 1e-5}},
		{20, 3, 5, 4, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{20, 3, 5, 5, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{25, 3, 5, 6, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{25, 3, 5, 6, 0.8, FitSettings{2, 0.002, 0.03, 1e-5}},
		{40, 4, 5, 4, 0.75, FitSettings{3, 0.002, 0.03, 2e-6}},
	},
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
