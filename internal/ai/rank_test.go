package ai_test

import (
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

func TestRankGivesDifferentMovesTheBestFirst(t *testing.T) {
	s, r := ai.NewSearcher(eval.SmallNets(), endgametest.Small()), gametest.Rand(1)
	for i := range 3 * len(game.Variants) {
		h := gametest.RandomGame(r, game.Start(game.Variants[i%len(game.Variants)]), r.IntN(70))
		if h.Ending() != game.NotEnded {
			continue
		}
		got, err := s.Rank(t.Context(), h, 3, ai.Limits{Depth: 7})
		if want := min(3, len(h.Position().AppendMoves(nil))); err != nil || len(got.Candidates) != want || got.Depth != 7 && !got.IsSettled() {
			t.Fatalf("%v: %+v, error %v", h.Position(), got, err)
		}
		for j, c := range got.Candidates[1:] {
			if before := got.Candidates[j]; c.Score > before.Score || c.Line[0] == before.Line[0] || c.Line[0] == got.Candidates[0].Line[0] {
				t.Errorf("%v: %+v", h.Position(), got)
			}
		}
	}
}

func TestRankGivesUpInATangle(t *testing.T) {
	h := gametest.History(t, game.Danish, gametest.ManyKings, "")
	if got, err := ai.NewSearcher(eval.SmallNets(), nil).Rank(t.Context(), h, 3, ai.Limits{Nodes: 1}); err != nil || got.Candidates != nil {
		t.Errorf("%+v, error %v", got, err)
	}
}
