package sitetest

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"os"
	"sync"
	"testing"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/endgame/endgametest"
	"dam/internal/handlers"
	"dam/internal/handlers/cookies"
	"dam/internal/metrics"
	"dam/internal/review"
	"dam/internal/store"
)

// Key signs the cookies of tests.
const Key = "a-key-that-is-only-for-the-tests"

var pool = sync.OnceValue(func() *ai.Pool {
	return ai.NewPool(ai.PoolConfig{Cores: 2, MaxWaiting: 100, Endings: endgametest.Small()})
})

// Config returns the real parts of a site, with its database in dir, until the test ends.
func Config(tb testing.TB, dir string, log *slog.Logger) handlers.Config {
	tb.Helper()
	db, err := store.Open(tb.Context(), dir, log)
	if err != nil {
		tb.Fatal(err)
	}
	reviews := review.NewReviewer(endgametest.Small(), func(context.Context) {})
	reviews.Nodes = review.NodesPerMove / 20
	var background sync.WaitGroup
	ctx := tb.Context()
	background.Go(func() { reviews.Run(ctx) })
	tb.Cleanup(func() {
		background.Wait()
		db.Close()
	})
	return handlers.Config{
		Engine: pool(), Reviews: reviews, Store: db, Cookies: cookies.NewSigner([][]byte{[]byte(Key)}),
		Metrics: metrics.New(pool(), db), Log: log, Now: time.Now, Random: rand.Uint64,
	}
}

// Lacks skips a test for want of a tool, except in CI, where that is a failure.
func Lacks(tb testing.TB, tool string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf("%s is missing", tool)
	}
	tb.Skipf("%s is missing", tool)
}
