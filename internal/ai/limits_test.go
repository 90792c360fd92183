package ai

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

// overrun is the most that a search may go past the node at which it should stop.
const overrun = lineNodes + 2*pollEvery

// crowds returns the worst position known, and n others with 7 to 12 kings a side.
func crowds(t *testing.T, n int) []*game.History {
	t.Helper()
	r, games := gametest.Rand(1), []*game.History{gametest.History(t, game.Danish, gametest.ManyKings, "")}
	for i := range n {
		games = append(games, game.NewHistory(gametest.CrowdOfKings(r, game.MaxPieces-i%6)))
	}
	return games
}

// checkResult wants a legal move, and from a selective search either a legal
// line that ends calm or the admission that it was cut short.
func checkResult(t *testing.T, start game.Position, style Style, got Result) {
	t.Helper()
	if !slices.Contains(start.AppendMoves(nil), got.Move) {
		t.Fatalf("%v in %v: the move of %+v is not legal", style, start, got)
	}
	if got.CutShort || !style.Selective {
		if got.Line != nil {
			t.Errorf("%v in %v: %+v has a line", style, start, got)
		}
		return
	}
	p := start
	for _, m := range got.Line {
		if !slices.Contains(p.AppendMoves(nil), m) {
			t.Fatalf("in %v: the line of %+v is not legal", start, got)
		}
		p = p.Play(m)
	}
	if got.Depth < MinSelectiveDepth || got.Line[0] != got.Move || p.Capturers() != 0 {
		t.Errorf("in %v: %+v claims to be sound, and its line ends in %v", start, got, p)
	}
}

func TestEverySearchEndsAmongManyKings(t *testing.T) {
	const budget = GraceNodes + 50_000
	for name, test := range map[string]struct {
		limits Limits
		games  int
		most   uint64
	}{
		"nodes":    {Limits{Nodes: budget}, 24, budget},
		"deadline": {Limits{Deadline: time.Unix(1, 0)}, 6, GraceNodes},
		"poll":     {Limits{Poll: func() bool { return false }}, 6, GraceNodes},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, cutShort := NewSearcher(classic, nil), 0
			for i, h := range crowds(t, test.games) {
				for _, style := range styles {
					got, err := s.Choose(t.Context(), Request{History: h, Style: style, Seed: uint64(i)}, test.limits)
					if err != nil || got.Nodes > test.most+overrun {
						t.Errorf("%v in %v: %d nodes, error %v", style, h.Position(), got.Nodes, err)
					}
					checkResult(t, h.Position(), style, got)
					if got.CutShort {
						cutShort++
					}
				}
			}
			if cutShort == 0 {
				t.Error("no position was tangled enough to cut a search short")
			}
		})
	}
}

func TestAStylesOwnBoundGivesTheSameMoveEveryTime(t *testing.T) {
	style, used, shallower := medium, NewSearcher(classic, nil), 0
	style.Nodes = 2 * GraceNodes
	for _, h := range crowds(t, 8) {
		got, again := choose(t, used, h, style, 1), choose(t, NewSearcher(classic, nil), h, style, 1)
		if got.Nodes > style.Nodes+pollEvery || got.Move != again.Move || got.Nodes != again.Nodes {
			t.Errorf("%v: %+v, and then %+v", h.Position(), got, again)
		}
		if got.Depth > 0 && got.Depth < style.Depth {
			shallower++
		}
	}
	if shallower == 0 {
		t.Error("no search fell back to a lesser depth")
	}
}

func TestLimitsDoNotChangeLetAndMellemInOrdinaryPlay(t *testing.T) {
	s, late := NewSearcher(classic, nil), Limits{Deadline: time.Unix(1, 0)}
	for i, h := range sampleGames(5, 100) {
		for _, style := range []Style{easy, medium} {
			want := choose(t, s, h, style, uint64(i))
			got, err := s.Choose(t.Context(), Request{History: h, Style: style, Seed: uint64(i)}, late)
			if err != nil || got.Move != want.Move || got.Nodes != want.Nodes {
				t.Errorf("%v in %v: %+v when late, %+v in time; error %v", style, h.Position(), got, want, err)
			}
		}
	}
}

func TestCancelStopsASearchInATangle(t *testing.T) {
	for _, style := range styles {
		style.RandomPer = 0
		ctx, cancel := context.WithCancel(t.Context())
		limits := Limits{Poll: func() bool { cancel(); return true }}
		got, err := NewSearcher(classic, nil).Choose(ctx, Request{History: crowds(t, 0)[0], Style: style}, limits)
		if !errors.Is(err, context.Canceled) || got.Nodes > 2*pollEvery {
			t.Errorf("%v: %d nodes, error %v", style, got.Nodes, err)
		}
	}
}

func TestALineThatCannotBeFinishedIsDropped(t *testing.T) {
	s, p := NewSearcher(classic, nil), crowds(t, 0)[0].Position()
	if line := s.finishCaptures(p, p.AppendMoves(nil)[:1]); line != nil || s.nodes > overrun {
		t.Errorf("the line %v after %d nodes", line, s.nodes)
	}
}
