package reviewview

import (
	"fmt"

	"dam/internal/coach"
	"dam/internal/game"
)

// Graph is the player's winning chances, drawn on 100 by 100 units.
type Graph struct {
	Caption string
	// Side is the one whose chances they are. Its share has the colour of its pieces.
	Side   game.Side
	Area   string // the corners of the player's share
	Marks  []Mark
	Known  float64 // how far the analysis has come
	Cursor float64
}

// Mark is a graded move in the graph.
type Mark struct {
	X, Y  float64
	Grade coach.Grade
}

func newGraph(plies int, verdicts []coach.Verdict, shown int) Graph {
	x := func(ply int) float64 { return float64(1000*ply/max(plies, 1)) / 10 }
	y := func(chances float64) float64 { return float64(int(500-470*chances)) / 10 }
	g := Graph{Cursor: x(shown)}
	if len(verdicts) == 0 {
		return g
	}
	area := fmt.Appendf(nil, "0,100 0,%g", y(verdicts[0].Before))
	for _, v := range verdicts {
		area = fmt.Appendf(area, " %g,%g %g,%g", x(v.Ply-1), y(v.Before), x(v.Ply), y(v.After))
		if v.Grade != coach.Ungraded {
			g.Marks = append(g.Marks, Mark{x(v.Ply), y(v.After), v.Grade})
		}
	}
	last := verdicts[len(verdicts)-1]
	g.Known = x(min(last.Ply+1, plies))
	g.Area = string(fmt.Appendf(area, " %g,%g %g,100", g.Known, y(last.After), g.Known))
	return g
}
