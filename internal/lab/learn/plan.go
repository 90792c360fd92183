package learn

import (
	"cmp"

	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Plan is how a net is made.
type Plan struct {
	// Start is the net to go on from. Without one the weights begin at random, and the
	// four levels' evaluation plays the first round's games.
	Start  *eval.Net
	Rounds []Round
}

// Round is some self-play, and a fit to the latest of it.
type Round struct {
	// Batches of games are played with the Depth, Enough and Pieces of [arena.SelfPlay].
	Batches, Depth int
	Enough         uint64
	Pieces         int
	// Window is how many rounds' games the fit sees, this one included.
	Window int
	// Hindsight is that of [AppendExamples].
	Hindsight float64
	FitSettings
}

// plans start from nothing. They begin with shallow games, which are cheap and teach enough while a net knows little.
// The columns are batches, depth, enough, pieces, window and hindsight, and then epochs, rate, decay and penalty.
var plans = game.PerVariant[[]Round]{
	game.Danish: {
		{10, 1, 0, 4, 1, 0.9, FitSettings{3, 0.004, 0.1, 1e-5}},
		{20, 1, 0, 4, 1, 0.9, FitSettings{2, 0.004, 0.03, 1e-5}},
		{20, 2, 0, 4, 1, 0.85, FitSettings{3, 0.004, 0.03, 1e-5}},
		{25, 2, 0, 4, 2, 0.85, FitSettings{2, 0.004, 0.03, 1e-5}},
		{30, 2, 0, 5, 2, 0.8, FitSettings{2, 0.004, 0.03, 1e-5}},
		{20, 3, 0, 5, 3, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{20, 3, 0, 5, 3, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{35, 3, 0, 5, 4, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{25, 4, 0, 5, 4, 0.75, FitSettings{4, 0.002, 0.03, 2e-6}},
	},
	game.English: {
		{10, 1, 0, 4, 1, 0.9, FitSettings{3, 0.004, 0.1, 1e-5}},
		{15, 1, 0, 4, 1, 0.9, FitSettings{2, 0.003, 0.1, 1e-5}},
		{20, 1, 0, 4, 1, 0.9, FitSettings{2, 0.003, 0.1, 1e-5}},
		{20, 2, 0, 4, 2, 0.9, FitSettings{1, 0.003, 0.1, 1e-5}},
		{20, 2, 0, 4, 2, 0.85, FitSettings{2, 0.002, 0.1, 1e-5}},
		{20, 2, 0, 4, 3, 0.85, FitSettings{1, 0.002, 0.1, 1e-5}},
		{15, 3, 0, 5, 2, 0.8, FitSettings{2, 0.002, 0.1, 1e-5}},
		{15, 3, 0, 5, 2, 0.8, FitSettings{2, 0.002, 0.1, 1e-5}},
		{20, 3, 0, 5, 6, 0.8, FitSettings{2, 0.004, 0.03, 1e-5}},
		{20, 3, 0, 5, 4, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{20, 3, 0, 5, 5, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{25, 3, 0, 5, 6, 0.8, FitSettings{2, 0.003, 0.03, 1e-5}},
		{25, 3, 0, 5, 6, 0.8, FitSettings{2, 0.002, 0.03, 1e-5}},
		{40, 4, 0, 5, 4, 0.75, FitSettings{3, 0.002, 0.03, 2e-6}},
	},
}

// shortPlan fits a net to other rules than it was made for.
var shortPlan = []Round{
	{6, 1, 0, 4, 1, 0.85, FitSettings{2, 0.002, 0.03, 2e-6}},
	{10, 2, 0, 4, 1, 0.8, FitSettings{2, 0.002, 0.03, 2e-6}},
	{12, 2, 0, 4, 2, 0.8, FitSettings{2, 0.0015, 0.03, 2e-6}},
	{25, 3, 0, 4, 3, 0.8, FitSettings{2, 0.002, 0.03, 2e-6}},
}

// largePlan enlarges a net. With so many weights, it is the number of games that counts.
var largePlan = []Round{
	{400, 0, 300, 5, 1, 0.75, FitSettings{3, 0.003, 0.03, 2e-6}},
	{400, 0, 300, 5, 1, 0.75, FitSettings{2, 0.002, 0.03, 2e-6}},
	{60, 0, 300, 5, 3, 0.75, FitSettings{2, 0.0015, 0.03, 2e-6}},
}

// PlanFor returns the plan for a variant's small net: its own, or else a short one that goes on from the net that it has now.
func PlanFor(v game.Variant) Plan {
	if plans[v] == nil {
		return Plan{eval.SmallNets().Net(v), shortPlan}
	}
	return Plan{Rounds: plans[v]}
}

// LargePlanFor returns the plan that goes on from a variant's small net to a large one.
func LargePlanFor(v game.Variant) Plan { return Plan{enlarged(eval.SmallNets().Net(v)), largePlan} }

// WithRounds returns the plan with so many rounds, unless that is 0. It repeats the last if it must.
func (p Plan) WithRounds(rounds int) Plan {
	resized := Plan{Start: p.Start}
	for i := range cmp.Or(rounds, len(p.Rounds)) {
		resized.Rounds = append(resized.Rounds, p.Rounds[min(i, len(p.Rounds)-1)])
	}
	return resized
}
