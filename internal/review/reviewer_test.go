package review

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"dam/internal/fair"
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

func TestReviewsWaitInTheirPlacesUntilTheQueueIsFull(t *testing.T) {
	r, h := newReviewer(endgametest.Small()), gametest.LongGame(t, 11)
	for range 2 {
		for place := range 11 {
			got, err := r.Report(t.Context(), subject(h.Slice(0, place+1)))
			if errors.Is(err, fair.ErrBusy) != (place == 10) || err == nil && got.Place != place {
				t.Errorf("review %d has place %d; error %v", place, got.Place, err)
			}
		}
	}
}

func TestAReviewThatNobodyWaitsForIsDropped(t *testing.T) {
	r, h, now := newReviewer(endgametest.Small()), gametest.LongGame(t, 3), time.Now()
	r.config.Now = func() time.Time { return now }
	if _, err := r.Report(t.Context(), subject(h)); err != nil {
		t.Fatal(err)
	}
	now = now.Add(abandonedAfter)
	finished(t, r, subject(h.Slice(0, 1)))
	if r.finished.Len() != 1 || len(r.jobs) != 0 {
		t.Errorf("%d finished and %d to come", r.finished.Len(), len(r.jobs))
	}
}

func TestTheOldestReviewsMakeWay(t *testing.T) {
	r := newReviewer(endgametest.Small())
	for i := range 3000 {
		r.work(t.Context(), nil, &job{link: strconv.Itoa(i), report: Report{Moves: 30, Unjudged: 30}})
	}
	if r.finished.Len() != keptMoves/30 || !r.finished.Contains("2999") {
		t.Errorf("%d reviews are kept", r.finished.Len())
	}
}
