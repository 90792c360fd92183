package arena

import (
	"errors"
	"math"
	"reflect"
	"testing"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/testkit/endgametest"
)

func ignore(Standing) error { return nil }

func quickMatch(t *testing.T, boards, games int, names ...string) Match {
	t.Helper()
	m := Match{Boards: make([][2]Player, boards), Openings: InTurn(Candidates(game.Danish, 3)), Games: games, Progress: ignore}
	for board := range m.Boards {
		for i, name := range names {
			var err error
			if m.Boards[board][i], err = NewPlayer(t.Context(), name, game.Danish, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	return m
}

// resultOf leaves out the efforts, which have times in them.
func resultOf(t *testing.T, m Match) Standing {
	t.Helper()
	s, err := m.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s.Efforts = [2]Effort{}
	return s
}

func TestMatchIsTheSameOnMoreBoardsAndAfterAStop(t *testing.T) {
	want := resultOf(t, quickMatch(t, 1, 20, "step:2", "step:1"))
	if want.Games() != 20 || want.Pairs.Count() != 10 {
		t.Fatalf("%+v", want)
	}
	for _, stopAfter := range []int{6, 7} {
		m, stop := quickMatch(t, 3, 20, "step:2", "step:1"), errors.New("stop")
		var kept Standing
		m.Progress = func(s Standing) error {
			if s.Games() > stopAfter {
				return stop
			}
			kept = s
			return nil
		}
		if _, err := m.Play(t.Context()); !errors.Is(err, stop) {
			t.Fatal(err)
		}
		m.Earlier, m.Progress = kept, ignore
		if got := resultOf(t, m); got != want {
			t.Errorf("stopped after %d: %v, %v; want %v, %v", stopAfter, got, got.Pairs, want, want.Pairs)
		}
	}
}

func TestHalfAPairIsNoPair(t *testing.T) {
	m := quickMatch(t, 1, 5, "easy", "random")
	m.Skip = 1
	if s := resultOf(t, m); s.Games() != 4 || s.Pairs.Count() != 1 {
		t.Errorf("%v, %v", s, s.Pairs)
	}
}

func TestMatchEndsWithTheFirstVerdict(t *testing.T) {
	for want, names := range map[Verdict][]string{ForHigh: {"easy", "random"}, ForLow: {"random", "easy"}} {
		m, verdicts := quickMatch(t, 3, 1000, names...), 0
		m.Test = &SPRT{0, 100}
		m.Progress = func(s Standing) error {
			if m.Test.Verdict(s.Pairs) != Undecided {
				verdicts++
			}
			return nil
		}
		if s := resultOf(t, m); m.Test.Verdict(s.Pairs) != want || verdicts != 1 || s.Games() > 60 {
			t.Errorf("%v: %v, %s, %d times", names, s, m.Test.Report(s.Pairs), verdicts)
		}
	}
}

func TestAnOpeningsAdvantageDoesNotWidenTheInterval(t *testing.T) {
	s := Standing{Wins: 50, Draws: 20, Losses: 30, Pairs: Pairs{2: 30, 3: 20}}
	if got, want := s.Margin(), 1.96*0.25*math.Sqrt(0.4*0.6/50); math.Abs(got-want) > 1e-9 {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestUnbalancedOpeningsGoOnFromThoseHeldOut(t *testing.T) {
	for _, v := range []game.Variant{game.Danish, game.English, game.HouseRules(false, false, false)} {
		heldOut, seen, openings := map[game.Position]bool{}, map[game.Position]bool{}, Unbalanced(v)
		for _, h := range HeldOut(v) {
			heldOut[h.Position()] = true
		}
		for _, pair := range []int{0, 1, 0} {
			h, err := openings(t.Context(), pair)
			if err != nil || h.Len() != unbalancedPlies || !isCalm(h) || !heldOut[h.At(MatchPlies)] {
				t.Fatalf("%v: %s, error %v", v, h.Line(), err)
			}
			seen[h.Position()] = true
		}
		if len(seen) != 2 {
			t.Errorf("%v: two pairs had %d openings", v, len(seen))
		}
	}
}

func TestSmallMasterHasAnotherNetOnlyWhereMesterHasALargeOne(t *testing.T) {
	for v, want := range map[game.Variant]bool{game.English: false, game.Czech: true} {
		var results [2]ai.Result
		for i, name := range []string{"master:5000", "small-master:5000"} {
			p, err := NewPlayer(t.Context(), name, v, endgametest.Small())
			if err == nil {
				results[i], err = p.Move(t.Context(), HeldOut(v)[0], 0)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if got := reflect.DeepEqual(results[0], results[1]); got != want {
			t.Errorf("%v: %+v and %+v", v, results[0], results[1])
		}
	}
}
