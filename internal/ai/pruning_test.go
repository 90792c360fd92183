package ai

import (
	"reflect"
	"slices"
	"testing"

	"dam/internal/game"
)

func analyseIn(t *testing.T, s *Searcher, h *game.History, pruning Pruning, limits Limits) Result {
	t.Helper()
	result, err := s.AnalyseWith(t.Context(), Request{History: h, Style: Style{Pruning: pruning}}, limits)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestBoldPruningSeesEveryEndThatSværSees(t *testing.T) {
	s, ends := NewSearcher(classic, nil), 0
	for _, h := range tenseGames(5, 12, 150) {
		want := choose(t, s, h, hard, 0).Score
		if !want.IsDecided() {
			continue
		}
		ends++
		s.Forget()
		if got := analyseIn(t, s, h, Bold, Limits{Depth: 12}).Score; !got.IsDecided() || got.IsWin() != want.IsWin() {
			t.Errorf("%v scores %d, and Svær finds %d", h.Position(), got, want)
		}
	}
	if ends < 10 {
		t.Errorf("only %d of the games end within six plies", ends)
	}
}

func TestBoldPruningGoesDeeperOnTheSameNodes(t *testing.T) {
	s, limits := NewSearcher(classic, nil), Limits{Nodes: 30_000}
	for _, v := range game.Variants {
		h := game.NewHistory(game.Start(v))
		if got, usual := analyseIn(t, s, h, Bold, limits).Depth, analyseIn(t, s, h, Careful, limits).Depth; got <= usual {
			t.Errorf("%v: depth %d, and %d with the careful pruning", v, got, usual)
		}
	}
}

// Mester varies its opening by a careful search.
func TestCarefulSearchTakesNothingFromABoldOne(t *testing.T) {
	used, fresh, limits := NewSearcher(classic, nil), NewSearcher(classic, nil), Limits{Nodes: 10_000}
	for _, h := range slices.Concat(sampleGames(6, 10), tenseGames(6, 3, 10)) {
		analyseIn(t, used, h, Bold, limits)
		fresh.Forget()
		if got, want := analyseIn(t, used, h, Careful, limits), analyseIn(t, fresh, h, Careful, limits); !reflect.DeepEqual(got, want) {
			t.Errorf("%v: %+v, want %+v", h.Position(), got, want)
		}
	}
}

func TestHastySearchEndsWithTheDepthThatHasEnoughNodes(t *testing.T) {
	const enough = 300
	s := NewSearcher(classic, nil)
	for _, h := range sampleGames(6, 10) {
		nodesTo := func(depth int) uint64 {
			s.Forget()
			return analyseIn(t, s, h, Hasty, Limits{Depth: depth}).Nodes
		}
		s.Forget()
		got := analyseIn(t, s, h, Hasty, Limits{Enough: enough})
		if got.Score.IsDecided() {
			continue
		}
		if got.Nodes < enough || got.Nodes != nodesTo(got.Depth) || got.Depth > 1 && nodesTo(got.Depth-1) >= enough {
			t.Errorf("%v: %d nodes to depth %d", h.Position(), got.Nodes, got.Depth)
		}
	}
}
