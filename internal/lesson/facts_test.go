package lesson

import (
	"path"
	"testing"

	"dam/internal/coach"
	"dam/internal/drill"
	"dam/internal/game"
)

// facts is what a board's own sentence may tell of it. Those that a sentence leaves out are zero.
type facts struct {
	capturers   int // light's pieces that can capture
	accepted    int // first moves
	plies       int // of the solution
	lost, taken int // in the solution
}

// The words are in package i18n, under the same names.
var told = map[string]facts{
	"moving/two":          {plies: 3},
	"moving/three":        {plies: 5},
	"capturing/behind":    {accepted: 1, taken: 1},
	"must-capture/ring":   {capturers: 1},
	"must-capture/choose": {capturers: 2, accepted: 1},
	"hops/turn":           {taken: 3},
	"hops/most":           {accepted: 1, taken: 3},
	"backwards/most":      {taken: 2},
	"crowning/race":       {plies: 3},
	"crowning/past":       {taken: 2},
	"crowning/stop":       {taken: 1},
	"king/land":           {taken: 2},
	"king/round":          {taken: 3},
	"blocking/behind":     {plies: 1},
	"blocking/two":        {plies: 1},
	"safety/cover":        {accepted: 1},
	"sacrifice/two":       {lost: 1, taken: 2},
	"sacrifice/three":     {lost: 1, taken: 3},
	"sacrifice/again":     {accepted: 1, lost: 1, taken: 3},
	"trading/four":        {lost: 1, taken: 1},
	"trading/three":       {lost: 1, taken: 1},
	"last-piece/man":      {accepted: 1},
	"last-piece/edge":     {plies: 3},
	"kings/corner":        {lost: 1, taken: 1},
	"kings/three":         {plies: 3},
}

func TestTheNumbersInATaskAreThoseOfItsBoard(t *testing.T) {
	eachBoard(t, func(t *testing.T, b Board, task drill.Task) {
		t.Helper()
		h := game.NewHistory(b.Position)
		solution, _ := task.Solution(t.Context(), h)
		tally, accepted := coach.LineOf(h, solution).Tally, 0
		for _, m := range b.Position.AppendMoves(nil) {
			if judge(t, task, h, m).Phase != drill.Wrong {
				accepted++
			}
		}
		want := told[path.Base(path.Dir(t.Name()))+"/"+b.Say]
		for name, n := range map[string][2]int{
			"capturers": {b.Position.Capturers().Count(), want.capturers}, "accepted": {accepted, want.accepted},
			"plies": {len(solution), want.plies}, "lost": {tally.Lost, want.lost}, "taken": {tally.Taken, want.taken},
		} {
			if n[1] != 0 && n[0] != n[1] {
				t.Errorf("%s: %d, and the task says %d", name, n[0], n[1])
			}
		}
	})
}
