package ai

import (
	"testing"

	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestVarietyChoosesAmongNearlyEqualMoves(t *testing.T) {
	style, limits := Style{Selective: true, Variety: 8}, Limits{Depth: 8}
	for _, v := range game.Variants {
		s, h, played := NewSearcher(eval.SmallNets(), nil), game.NewHistory(game.Start(v)), map[game.Move]bool{}
		ask := func(s *Searcher, style Style, seed uint64) Result {
			result, err := s.Choose(t.Context(), Request{History: h, Style: style, Seed: seed}, limits)
			if err != nil {
				t.Fatal(err)
			}
			return result
		}
		best := ask(s, Style{Selective: true, Variety: 1}, 0)
		for seed := range uint64(12) {
			got, again := ask(s, style, seed), ask(NewSearcher(eval.SmallNets(), nil), style, seed)
			played[got.Move] = true
			if got.Move != again.Move || got.Score < best.Score-style.Variety {
				t.Errorf("%v, seed %d: %+v, then %+v; the best scores %d", v, seed, got, again, best.Score)
			}
		}
		if len(played) < 2 {
			t.Errorf("%v always opens alike", v)
		}
	}
}

func TestVarietyIsOnlyForAGamesFirstMoves(t *testing.T) {
	late := gametest.RandomGame(gametest.Rand(1), game.Start(game.English), variedPlies)
	for _, h := range []*game.History{late, late.Slice(1, 2)} {
		for seed := range uint64(4) {
			ask := func(variety Score) game.Move {
				req := Request{History: h, Style: Style{Selective: true, Variety: variety}, Seed: seed}
				result, _ := NewSearcher(classic, nil).Choose(t.Context(), req, Limits{Depth: 4})
				return result.Move
			}
			if ask(10*eval.Man) != ask(0) {
				t.Errorf("after %s, seed %d changes the move", h.Line(), seed)
			}
		}
	}
}
