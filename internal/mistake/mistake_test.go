package mistake

import (
	"slices"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/calendar"
	"dam/internal/coach"
	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

func examined(tb testing.TB, line string) (blunders int, found []Mistake) {
	tb.Helper()
	c := coach.Coach{Searcher: ai.NewSearcher(eval.SmallNets(), endgametest.Small()), Nodes: coach.NodesPerMove}
	h := gametest.History(tb, game.Danish, "W:Wd4,d2,h2,a1:Be5,f6,b6,h8", line)
	var verdicts []coach.Verdict
	for v, err := range c.Review(tb.Context(), match.Sheet{History: h}, game.Light) {
		if err != nil {
			tb.Fatal(err)
		}
		verdicts = append(verdicts, v)
	}
	found, err := Examine(tb.Context(), c, h, verdicts)
	if err != nil {
		tb.Fatal(err)
	}
	return Blunders(verdicts), found
}

func TestABlunderWithAClearAnswerBecomesAPuzzle(t *testing.T) {
	blunders, found := examined(t, "a1-b2 e5xc3xe1")
	if blunders != 1 || len(found) != 1 {
		t.Fatalf("%d blunders and %d puzzles", blunders, len(found))
	}
	m, err := Decode(found[0].Encode())
	if cover := gametest.Path(t, m.Start(), "d2-c3").Move(); err != nil || !slices.Equal(m.Good, []game.Move{cover}) || m.Played.To().String() != "b2" {
		t.Errorf("%+v, %v", m, err)
	}
	if blunders, found := examined(t, "d2-c3"); blunders+len(found) != 0 {
		t.Errorf("the good move gives %d blunders", blunders)
	}
}

func TestADayThatAWrongClockHasSetIsNotWaitedFor(t *testing.T) {
	if (Schedule{Due: 132}).IsDue(100) || !(Schedule{Due: 133}).IsDue(100) {
		t.Error("the longest gap is not 32 days")
	}
}

func TestTheGapsGrowUntilItIsSolved(t *testing.T) {
	missed, solved := drill.Try{Phase: drill.Wrong, Slips: 1}, drill.Try{Phase: drill.Solved}
	s, today := Schedule{}, calendar.Day(100)
	for _, gap := range []calendar.Day{1, 2, 4, 8, 16, 32, 32} {
		s = s.After(missed, today).After(missed, today).After(solved, today)
		if s.Solved || s.Due != today+gap || s.IsDue(s.Due-1) {
			t.Fatalf("on day %d: %+v, want a gap of %d", today, s, gap)
		}
		today = s.Due
	}
	s = s.After(solved, today)
	if s.IsDue(today + 1000) {
		t.Errorf("once solved: %+v", s)
	}
}

func FuzzDecode(f *testing.F) {
	_, found := examined(f, "a1-b2 e5xc3xe1")
	f.Add(found[0].Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Decode(data); err == nil {
			if again, err := Decode(m.Encode()); err != nil || again.ID() != m.ID() || !slices.Equal(again.Good, m.Good) {
				t.Errorf("%+v comes back as %+v, %v", m, again, err)
			}
		}
	})
}
