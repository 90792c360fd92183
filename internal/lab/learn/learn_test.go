package learn

import (
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/lab/arena"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

func TestAssemblyAndPlainGoAgree(t *testing.T) {
	r := gametest.Rand(1)
	random := func(n int) []float32 {
		numbers := make([]float32, n)
		for i := range numbers {
			numbers[i] = float32(r.NormFloat64())
		}
		return numbers
	}
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }
	const rows = 8
	for _, width := range []int{16, 32, 80, 256} {
		for _, signals := range [][]signal{nil, {{7, 2}}, {{0, 0.5}, {3, -1}, {4, 3}}} {
			m, vector := matrix{random(rows * width), width}, random(width)
			plain, plainVector := matrix{slices.Clone(m.cells), width}, slices.Clone(vector)
			dots, plainDots := make([]float32, rows), make([]float32, rows)
			if sums := vector[:min(width, wordBits)]; positives(sums) != positivesPlain(sums) {
				t.Errorf("%v has the positives %b", sums, positives(sums))
			}
			m.project(signals, vector, dots)
			m.gather(signals, vector)
			m.scatter(signals, vector)
			plain.projectPlain(signals, plainVector, plainDots)
			plain.gatherPlain(signals, plainVector)
			plain.scatterPlain(signals, plainVector)
			if !slices.EqualFunc(slices.Concat(dots, vector, m.cells), slices.Concat(plainDots, plainVector, plain.cells), near) {
				t.Errorf("width %d, signals %v", width, signals)
			}
		}
	}
}

func TestTheTrainerSeesANetAsTheSearchDoes(t *testing.T) {
	for net, rounding := range map[*eval.Net]float64{blankNet(): 1.5, eval.MasterNets().Net(game.English): 2} {
		r := gametest.Rand(1)
		m, pass := modelOf(net), newPass(net.Shape)
		if !reflect.DeepEqual(m.net(), net) {
			t.Error("a net does not come back from floating point")
		}
		for range 500 {
			p := gametest.RandomPosition(r, game.Danish, game.MaxPieces)
			want := float64(eval.Material(p)) + float64(eval.NetScore)*float64(pass.forward(m, p))
			if got := net.Evaluate(p); p.Occupied().Count() >= eval.FewestNetPieces && math.Abs(float64(got)-want) > rounding {
				t.Fatalf("%v: %d, but %.1f in training", p, got, want)
			}
		}
	}
}

func TestAnEnlargedNetJudgesNearlyAsBefore(t *testing.T) {
	small := eval.SmallNets().Net(game.English)
	large, h := enlarged(small), gametest.RandomGame(gametest.Rand(1), game.Start(game.English), 100)
	for i := range h.Len() {
		if got, want := large.Evaluate(h.At(i)), small.Evaluate(h.At(i)); large.Shape != eval.Large || max(got-want, want-got) > eval.Man/10 {
			t.Errorf("%v: %d, and %d before", h.At(i), got, want)
		}
	}
}

func TestGradientIsTheOutputsSlope(t *testing.T) {
	const nudge = 1.0 / 4096
	m, gradient, pass := modelOf(blankNet()), newModel(eval.Small), newPass(eval.Small)
	in := game.Start(game.English)
	output := pass.forward(m, in)
	pass.backward(m, gradient, 1)
	moving := 0
	for i := 0; i < len(m.weights); i += 7 {
		m.weights[i] += nudge
		slope := (pass.forward(m, in) - output) / nudge
		m.weights[i] -= nudge
		if math.Abs(float64(slope-gradient.weights[i])) > 0.005 {
			t.Fatalf("weight %d: gradient %v, slope %v", i, gradient.weights[i], slope)
		}
		if math.Abs(float64(slope)) > 0.01 {
			moving++
		}
	}
	if moving < 100 {
		t.Errorf("only %d weights move the output", moving)
	}
}

func TestHindsightStopsAtASlip(t *testing.T) {
	h, err := game.ParseLine(game.Start(game.Danish), "a3-b4 h6-g5 b2-a3 g7-h6")
	if err != nil {
		t.Fatal(err)
	}
	g := arena.Game{Result: 1}
	for i, kind := range []arena.Kind{arena.Searched, arena.Slipped, arena.Searched, arena.Searched} {
		g.Plies = append(g.Plies, arena.Ply{Move: h.Paths()[i].Move(), Kind: kind})
	}
	var got []float32
	for _, e := range AppendExamples(nil, game.Danish, g, 0.5) {
		got = append(got, e.Points)
	}
	// From the end: the win, then half way to an even score with each ply, and last a score alone.
	const lead = 0.5 * leadKeptPerPly
	want := []float32{0.5 + lead, 0.5 - lead*leadKeptPerPly/2, 0.5 + lead*leadKeptPerPly*leadKeptPerPly/4, 0.5}
	if !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestTrainingLearnsAndResumes(t *testing.T) {
	round := Round{Batches: 2, Depth: 1, Window: 2, Hindsight: 0.7, FitSettings: FitSettings{Epochs: 4, Rate: 0.02}}
	var reports []Report
	training := Training{
		Variant: game.Danish, Plan: Plan{Rounds: []Round{round, round}}, BatchGames: 300, Endings: endgametest.Small(),
		Folder: Folder(t.TempDir()), Workers: 2, Progress: func(r Report) { reports = append(reports, r) },
	}
	net, err := training.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if len(reports) != 2 || reports[0].After > 0.9*reports[0].Before || reports[1].Examples <= reports[0].Examples {
		t.Errorf("reports %+v", reports)
	}

	// As if it had been stopped in the second round.
	for _, name := range []string{netName(2), batchName(2, 1)} {
		if err := os.Remove(training.Folder.path(name)); err != nil {
			t.Fatal(err)
		}
	}
	training.Workers, reports = 1, nil
	if again, err := training.Run(t.Context()); err != nil || !reflect.DeepEqual(again, net) || len(reports) != 1 {
		t.Errorf("resuming gave another net; reports %+v, error %v", reports, err)
	}

	if err := training.Folder.write(netName(1), []byte("half")); err != nil {
		t.Fatal(err)
	}
	if _, err := training.Run(t.Context()); err == nil || !strings.Contains(err.Error(), netName(1)+" is damaged") {
		t.Errorf("error %v", err)
	}
}

func TestEveryVariantHasAPlan(t *testing.T) {
	for _, v := range game.Variants {
		if plan := PlanFor(v); len(plan.Rounds) == 0 || (plan.Start == nil) != v.IsUsual() {
			t.Errorf("%v has %d rounds, and starts from a net: %v", v, len(plan.Rounds), plan.Start != nil)
		}
	}
}

func TestTrainingGoesOnFromANet(t *testing.T) {
	start := eval.SmallNets().Net(game.Czech)
	untouched := modelOf(start).net()
	net, err := Training{
		Variant: game.Czech, Plan: Plan{start, []Round{{Batches: 1, Depth: 1, Window: 1, FitSettings: FitSettings{Epochs: 1}}}},
		BatchGames: 60, Endings: endgametest.Small(), Folder: Folder(t.TempDir()), Workers: 1, Progress: func(Report) {},
	}.Run(t.Context())
	if err != nil || !reflect.DeepEqual(net, untouched) || !reflect.DeepEqual(start, untouched) {
		t.Errorf("a fit at the rate 0 did not give back the net that it began with; error %v", err)
	}
}

func TestADeclinedCaptureIsAnExample(t *testing.T) {
	v := game.HouseRules(true, true, false)
	for last, want := range map[string]int{"a3-b4": 3, "d4xb6": 2} {
		var g arena.Game
		for _, path := range gametest.History(t, v, game.Start(v).FEN(), "c3-d4 b6-c5 "+last).Paths() {
			g.Plies = append(g.Plies, arena.Ply{Move: path.Move()})
		}
		if got := len(AppendExamples(nil, v, g, 0.5)); got != want {
			t.Errorf("after %s: %d examples, want %d", last, got, want)
		}
	}
}
