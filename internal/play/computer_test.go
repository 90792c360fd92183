package play

import (
	"context"
	"errors"
	"testing"

	"dam/internal/ai"
	"dam/internal/compute"
	"dam/internal/game"
)

// fixedJudge is an engine that says the same of every position.
type fixedJudge struct {
	compute.Engine
	result ai.Result
}

func (j fixedJudge) Analyse(context.Context, *game.History, []game.Move, ai.Limits) (compute.Answer, error) {
	return compute.Answer{Result: j.result}, nil
}

func TestDrawIsNotTakenOnASearchCutShort(t *testing.T) {
	for cutShort, want := range map[bool]error{false: nil, true: DrawDeclined} {
		playerLeads := fixedJudge{result: ai.Result{Score: 300, CutShort: cutShort}}
		if err := gameAt(t, "").offerDraw(t.Context(), playerLeads); !errors.Is(err, want) {
			t.Errorf("cut short %v: error %v, want %v", cutShort, err, want)
		}
	}
}
