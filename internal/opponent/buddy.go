package opponent

import "dam/internal/ai"

// Step is how well Makker plays, from 1 to [TopStep]. It is stored, so a step keeps about its strength.
type Step int

// TopStep is Ekspert itself.
const TopStep = Step(len(ladder) + 1)

// ladder has the styles below the top, each fitted to score 60 to 75% against the one before.
// None plays at random: every move is the best that it sees, and a lapse only makes it see less.
var ladder = [...]ai.Style{
	lapsing(2, 100, 0), lapsing(2, 78, 0), lapsing(2, 57, 0), lapsing(2, 40, 0), lapsing(2, 26, 0), lapsing(2, 15, 0), lapsing(2, 6, 0),
	lapsing(2, 0, 0), lapsing(4, 47, 2), lapsing(4, 0, 0),
	searching(3_000, 76), searching(3_000, 46), searching(3_000, 20), searching(3_000, 0),
	searching(13_500, 0), searching(29_000, 0), searching(72_000, 0),
}

const buddyNoise = 15

func lapsing(depth, percent, lapseDepth int) ai.Style {
	return ai.Style{Depth: depth, Noise: buddyNoise, Lapse: ai.Lapse{Percent: percent, Depth: lapseDepth}, Nodes: quickNodes}
}

func searching(nodes uint64, percent int) ai.Style {
	return ai.Style{Selective: true, Variety: buddyNoise, Noise: buddyNoise, Lapse: ai.Lapse{Percent: percent, Depth: 4}, Nodes: nodes}
}

// Landmark is a named level, and the step that plays most like it.
type Landmark struct {
	Level ID
	Step  Step
}

// Landmarks lists them from the bottom.
var Landmarks = []Landmark{{Easy, 4}, {Medium, 10}, {Hard, 13}, {Expert, TopStep}}

// By returns the step so many above, or the nearest that there is.
func (s Step) By(steps int) Step { return min(max(s+Step(steps), 1), TopStep) }

// Opponent returns Makker at this step.
func (s Step) Opponent() Opponent {
	s = s.By(0)
	if s == TopStep {
		return Opponent{ID: Buddy, Style: ai.Style{Selective: true}, ThinkTime: longTime}
	}
	return Opponent{ID: Buddy, Style: ladder[s-1], ThinkTime: quickTime}
}
