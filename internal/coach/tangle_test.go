package coach

import (
	"errors"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestATangleGetsNoVerdict(t *testing.T) {
	h := gametest.History(t, game.Danish, gametest.ManyKings, "")
	analyse, moves := ai.NewSearcher(eval.NewLearned(), nil).Analyse, h.Position().AppendMoves(nil)
	if v, err := Judge(t.Context(), analyse, h, moves[0], NodesPerMove); !errors.Is(err, ErrTangled) {
		t.Errorf("verdict %+v, error %v", v, err)
	}
	if got, err := Retry(t.Context(), analyse, h, moves[0], moves[1]); got != NotTried || !errors.Is(err, ErrTangled) {
		t.Errorf("attempt %v, error %v", got, err)
	}
}

func TestASearchCutShortGivesNoReason(t *testing.T) {
	p := gametest.Position(t, game.Danish, gametest.ManyKings)
	if got := Merit(p, ai.Result{Move: p.AppendMoves(nil)[0], Score: eval.Win - 9, CutShort: true}); got != (Reason{}) {
		t.Errorf("reason %+v", got)
	}
}
