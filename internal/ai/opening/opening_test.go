package opening

import (
	"strings"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

func TestEveryOpeningIsCalmLevelAndItsOwn(t *testing.T) {
	searcher := ai.NewSearcher(eval.SmallNets(), nil)
	for _, v := range game.Variants {
		list := openings()[v]
		if HasBallots(v) {
			list = read(v, v) // which tells the level ones
		}
		seen, depth := map[game.Position]bool{}, ai.MinSelectiveDepth
		if v.IsUsual() {
			depth = 8
		}
		for _, h := range list {
			p := h.Position()
			if h.At(0) != game.Start(v) || h.Len() != Plies || p.Capturers() != 0 || eval.Material(p) != 0 || seen[p] {
				t.Errorf("%v: %s", v, h.Line())
			}
			seen[p] = true
			if result, err := searcher.Analyse(t.Context(), h, nil, ai.Limits{Depth: depth}); err != nil || max(result.Score, -result.Score) > eval.Man/2 {
				t.Errorf("%v: %s scores %d; error %v", v, h.Line(), result.Score, err)
			}
		}
		if len(seen) < 50 {
			t.Errorf("%v has only %d openings", v, len(seen))
		}
	}
}

func TestAListIsWholeInItsOwnVariantAndServesTheOthers(t *testing.T) {
	for _, v := range game.Variants {
		if got, want := len(read(v, v)), strings.Count(listOf(v), "\n"); got != want {
			t.Errorf("%v can play %d of its %d openings", v, got, want)
		}
		if got := len(read(v, game.Danish)); v.FirstSide() == game.Light && got < 50 {
			t.Errorf("%v can borrow only %d openings", v, got)
		}
	}
}

func TestPlayingOnLeavesTheListAsItIs(t *testing.T) {
	const random = 1<<64 - 1
	h := Draw(game.English, random)
	want := h.Line()
	h.Play(h.Position().Paths()[0])
	if got := Draw(game.English, random).Line(); got != want {
		t.Errorf("%s, want %s", got, want)
	}
}
