package review

import (
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

func TestReviewGoesOnPastATangle(t *testing.T) {
	h := gametest.RandomGame(gametest.Rand(1), gametest.Position(t, game.Danish, gametest.ManyKings), 16)
	got := finished(t, newReviewer(endgametest.Small()), subject(h))
	if got.Unjudged == 0 || len(got.Verdicts) == 0 || got.Verdicts[0].Ply == 1 {
		t.Errorf("want no verdict on the first move, and some on the later ones: %+v", got)
	}
}
