package lesson

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/testkit/endgametest"
)

var thorough = flag.Bool("thorough", false, "also build each variant's tables of four pieces, and check the endings that need them")

func engineWith(endings *endgame.Library) compute.Engine {
	return compute.NewPool(compute.PoolConfig{Cores: 1, MaxWaiting: 1, Small: eval.SmallNets(), Endings: endings})
}

// tablesFor returns the smallest library that can judge a board.
func tablesFor(b Board) *endgame.Library {
	if needsWholeTables(b) {
		return endgametest.Having(endgametest.Whole(), b.Position.Variant())
	}
	return endgametest.Having(endgametest.Small(), b.Position.Variant())
}

func needsWholeTables(b Board) bool {
	return b.Goal.Aim.IsEnding() && b.Position.Occupied().Count() > 3
}

func eachBoard(t *testing.T, check func(t *testing.T, b Board, task drill.Task)) {
	t.Helper()
	engines := map[*endgame.Library]compute.Engine{}
	for _, v := range game.Variants {
		for _, l := range All(v) {
			for _, b := range l.Boards {
				t.Run(v.String()+"/"+l.Name+"/"+b.Say, func(t *testing.T) {
					if needsWholeTables(b) && !v.IsUsual() && !*thorough {
						t.Skip("it runs with -thorough")
					}
					tables := tablesFor(b)
					if engines[tables] == nil {
						engines[tables] = engineWith(tables)
					}
					check(t, b, b.Task(engines[tables]))
				})
			}
		}
	}
}

func TestEverySolutionSolvesItsBoard(t *testing.T) {
	eachBoard(t, func(t *testing.T, b Board, task drill.Task) {
		t.Helper()
		try := drill.Try{}.On(task)
		for try.Phase == drill.Solving {
			solution, err := task.Solution(t.Context(), try.Line)
			if err != nil || len(solution) > 15 {
				t.Fatalf("the solution has %d plies: %v", len(solution), err)
			}
			for _, s := range try.Line.Position().PathOf(solution[0]).Squares() {
				if err := try.Tap(t.Context(), task, s); err != nil {
					t.Fatal(err)
				}
			}
		}
		if try.Phase != drill.Solved || !isMet(b, try.Line) {
			t.Errorf("%s ends in phase %d", try.Line.Line(), try.Phase)
		}
	})
}

// It follows every move that is accepted. In an ending there is no end to those, so there it goes two moves deep.
func TestJustTheMovesThatMeetTheGoalAreAccepted(t *testing.T) {
	eachBoard(t, func(t *testing.T, b Board, task drill.Task) {
		t.Helper()
		for open := []*game.History{game.NewHistory(b.Position)}; len(open) > 0; open = open[1:] {
			for _, path := range open[0].Position().Paths() {
				h := open[0].After(path)
				v, err := task.Judge(t.Context(), open[0], path.Move())
				if err != nil || (v.Phase != drill.Wrong) != leadsToGoal(b, h) || (v.Phase == drill.Solved) != isMet(b, h) {
					t.Fatalf("%s gets phase %d, %v", h.Line(), v.Phase, err)
				}
				if v.Reason.Motif == coach.LosesPieces && b.Goal.MayGive(open[0].Len()) && !b.Goal.Aim.IsEnding() && paysOff(b, h.After(h.Position().PathOf(v.Then[0]))) {
					t.Errorf("%s is said to give a piece for too little", h.Line())
				}
				if v.Phase == drill.Solving && (b.Goal.Aim != Finish || h.Len() == 1) {
					open = append(open, h.After(h.Position().PathOf(v.Then[0])))
				}
			}
		}
	})
}

func TestAnEndingIsDefendedToTheLast(t *testing.T) {
	eachBoard(t, func(t *testing.T, b Board, task drill.Task) {
		t.Helper()
		if b.Goal.Aim == Finish {
			h := game.NewHistory(b.Position)
			solution, _ := task.Solution(t.Context(), h)
			if plies, _ := tablesFor(b).Table(b.Position.Variant()).Forecast(h).Length(); len(solution) != plies {
				t.Errorf("it lasts %d plies, and the tables say %d", len(solution), plies)
			}
		}
	})
}

// isMet is the goal as a teacher would check it, from the moves that were made.
func isMet(b Board, h *game.History) bool {
	tally := coach.LineOf(h.Slice(0, 0), h.Moves()).Tally
	if tally.Result > 0 {
		return true
	}
	if b.Goal.Aim == Advance {
		return h.Len() == 2*b.Goal.Moves-1 && leadsToGoal(b, h)
	}
	if b.Goal.Aim != Avoid && h.Position().Capturers() != 0 || tally.Lost > tally.Taken {
		return false
	}
	switch last := h.Moves()[h.Len()-1]; b.Goal.Aim {
	case Reach:
		return game.Bitboard(b.Goal.Squares).Has(last.To())
	case Gain:
		return tally.Taken >= tally.Lost+b.Goal.Pieces
	case Trade:
		return tally.Taken > 0
	case Crown:
		return tally.Crowned > 0
	case Guard:
		return last.From().Rank() > 0
	case Avoid:
		next, shot := game.NewHistory(h.Position()), Board{Goal: Goal{Aim: Gain, Pieces: 1, Moves: b.Goal.Moves}}
		return !slices.ContainsFunc(h.Position().Paths(), func(path game.Path) bool { return leadsToGoal(shot, next.After(path)) })
	default:
		return b.Goal.Aim == Safe
	}
}

// paysOff reports whether the learner can take back as much as the goal asks, whatever comes of it.
func paysOff(b Board, h *game.History) bool {
	return slices.ContainsFunc(h.Position().Paths(), func(path game.Path) bool {
		tally := coach.TallyOf(h.After(path))
		return tally.Taken > 0 && (b.Goal.Aim == Trade || tally.Taken >= tally.Lost+b.Goal.Pieces)
	})
}

// leadsToGoal judges a history that ends with the learner's move, by trying everything.
func leadsToGoal(b Board, h *game.History) bool {
	if b.Goal.Aim == Finish {
		return tablesFor(b).Table(b.Position.Variant()).Forecast(h).Outcome.Verdict() == endgame.Lost
	}
	if b.Goal.Aim == Advance {
		table := tablesFor(b).Table(b.Position.Variant())
		whole, _ := table.Forecast(h.Slice(0, 0)).Length()
		left, isKnown := table.Forecast(h).Length()
		return isKnown && table.Forecast(h).Outcome.Verdict() == endgame.Lost && h.Len()+left == whole
	}
	stops := func(reply game.Path) bool {
		next := h.After(reply)
		return !slices.ContainsFunc(next.Position().Paths(), func(path game.Path) bool { return leadsToGoal(b, next.After(path)) })
	}
	return isMet(b, h) || b.Goal.Aim != Avoid && h.Len()/2+1 < b.Goal.Moves && !slices.ContainsFunc(h.Position().Paths(), stops)
}

func TestStarsAndTheNextLesson(t *testing.T) {
	for slips, want := range []int{3, 2, 2, 1, 1, 1} {
		if got := Stars(slips); got != want {
			t.Errorf("%d slips give %d stars, want %d", slips, got, want)
		}
	}
	if next, _ := (Progress{"moving": 1, "hops": 3}).Next(game.English); next.Name != "capturing" {
		t.Errorf("the next lesson is %s", next.Name)
	}
}

func TestStarsCountWhereverALessonHasTheSameBoards(t *testing.T) {
	p := Progress{}
	for _, name := range []string{"moving", "backwards", "crowning", "king", "juggling"} {
		p.Credit(game.Russian, game.Danish, name, 2)
	}
	p.Credit(game.Russian, game.Russian, "moving", 1)
	p.Credit(game.Russian, game.Pool, "king", 3)
	p.Credit(game.Russian, game.Italian, "priority", 3)
	if want := (Progress{"moving": 2, "backwards": 2, "king": 3}); !maps.Equal(p, want) {
		t.Errorf("the stars in Russian are %v, want %v", p, want)
	}
}

func TestAMisspeltTraitOrVariantIsRefused(t *testing.T) {
	if _, err := parse([]byte(`[{"name": "x", "boards": [{"only": "dansk", "fen": "W:Wc3:Bh8"}]}]`)); err == nil {
		t.Error("it would show the board in no variant")
	}
	if _, err := parse([]byte(`[{"name": "x", "boards": [{"when": ["!kings-flee"], "fen": "W:Wc3:Bh8"}]}]`)); err == nil {
		t.Error("it would show the board in every variant")
	}
}
