package review

import (
	"context"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

var update = flag.Bool("update", false, "write the verdicts that this edition of the coach is held to")

// fixture returns a game, and what is stored about it in version 1.
func fixture(tb testing.TB) (Subject, []byte) {
	tb.Helper()
	data, err := os.ReadFile("testdata/v1.review")
	if err != nil {
		tb.Fatal(err)
	}
	return subject(gametest.History(tb, game.Danish, "W:Wd4,d2,h2,a1:Be5,f6,b6,h8", "a1-b2 e5xc3xe1 h2-g3")), data
}

func searched(t *testing.T, g Subject, nodes uint64) result {
	t.Helper()
	w := NewReviewer(Config{Beat: Beat, Evaluator: eval.SmallNets(), Endings: endgametest.Small(), Nodes: nodes, Yield: func(context.Context) {}}).newWorker()
	res, err := w.search(t.Context(), g, newResult(g), Need{Mistakes: true}, func([]byte) {})
	if err != nil {
		t.Fatal(err)
	}
	return res
}

// describe gives all that a verdict shows. Its chances may differ in the last bit between processors.
func describe(verdicts []coach.Verdict) string {
	var text strings.Builder
	for _, v := range verdicts {
		fmt.Fprintf(&text, "%d %s %.6f %.6f %+v\n", v.Ply, v.Grade, v.Before, v.After, v.Story)
	}
	return text.String()
}

func TestVersion1Opens(t *testing.T) {
	g, data := fixture(t)
	got := decodeResult(g, data)
	if !got.Done() || !got.isExamined || len(got.mistakes) != 1 || g.ID() != "c8de222f1beedb2096d573048b1a7354" {
		t.Fatalf("%s: %+v", g.ID(), got)
	}
	v, cover := got.Verdicts[0], gametest.Path(t, g.History.At(0), "d2-c3").Move()
	if v.Grade != coach.Blunder || v.Played.Lost != 4 || v.Better.Moves[0] != cover || v.After != -1 || !slices.Equal(got.mistakes[0].Good, []game.Move{cover}) {
		t.Errorf("%+v", got)
	}
}

func TestTheCoachJudgesAsItsEditionDid(t *testing.T) {
	var verdicts []coach.Verdict
	for _, v := range game.UsualVariants {
		verdicts = append(verdicts, searched(t, subject(gametest.RandomGame(gametest.Rand(1), game.Start(v), 24)), coach.NodesPerMove).Verdicts...)
	}
	got, name := describe(verdicts), fmt.Sprintf("testdata/edition-%d.txt", coach.Edition)
	if *update {
		if err := os.WriteFile(name, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(name); got != string(want) {
		t.Errorf("the verdicts are not those of %s. If that edition is released, raise coach.Edition. Then run this test with -update; got\n%s", name, got)
	}
}

func TestAResultReadsBackAndADamagedOneIsWorkedOutAgain(t *testing.T) {
	for i, v := range game.Variants {
		g := subject(gametest.RandomGame(gametest.Rand(uint64(i)), game.Start(v), 60))
		want := searched(t, g, coach.NodesPerMove/20)
		data := want.encode(g)
		if got := decodeResult(g, data); describe(got.Verdicts) != describe(want.Verdicts) || !reflect.DeepEqual(got.encode(g), data) {
			t.Errorf("%+v\nreads back as\n%+v", want, got)
		}
		if got := decodeResult(g, data[:len(data)-1]); !reflect.DeepEqual(got, newResult(g)) {
			t.Errorf("a cut result reads as %+v", got)
		}
	}
}

func FuzzDecodeResult(f *testing.F) {
	g, data := fixture(f)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		res := decodeResult(g, data)
		if again := decodeResult(g, res.encode(g)); describe(again.Verdicts) != describe(res.Verdicts) {
			t.Errorf("%+v comes back as %+v", res, again)
		}
	})
}
