package sitetest

import (
	"context"
	"flag"
	"log/slog"
	"math/rand/v2"
	"os"
	"sync"
	"testing"
	"time"

	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/handlers"
	"dam/internal/handlers/cookies"
	"dam/internal/metrics"
	"dam/internal/pubsub"
	"dam/internal/review"
	"dam/internal/store"
	"dam/internal/testkit/dbtest"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/wait"
)

// Key signs the cookies of tests.
const Key = "a-key-that-is-only-for-the-tests"

const reviewNodes = coach.NodesPerMove / 8

// Empty gives databases with nothing in them but the tables.
var Empty = dbtest.New(store.Open, store.OpenShared)

var pool = sync.OnceValue(func() *compute.Pool { return EngineWith(endgametest.Small()) })

// WholeEngine returns an engine with the tables that a server has, which take seconds to build.
func WholeEngine() *compute.Pool { return EngineWith(endgametest.Whole()) }

// EngineWith returns an engine with these ending tables.
func EngineWith(endings *endgame.Library) *compute.Pool {
	return compute.NewPool(compute.PoolConfig{Cores: 2, MaxWaiting: 100, Evaluator: eval.NewClassic(), Small: eval.SmallNets(), Master: eval.MasterNets(), Endings: endings})
}

// Reviewer returns one that searches little, and is not running.
func Reviewer(db review.Store, endings *endgame.Library, yield func(context.Context)) *review.Reviewer {
	return review.NewReviewer(review.Config{
		Store: db, Cores: 1, MaxWaiting: 100, Evaluator: eval.SmallNets(), Endings: endings, Nodes: reviewNodes,
		Yield: yield, Beat: review.Beat, Log: slog.New(slog.DiscardHandler),
	})
}

// Config returns the real parts of a site, with its database in dir, until the test ends.
func Config(tb testing.TB, dir string, log *slog.Logger) handlers.Config {
	tb.Helper()
	db, err := store.Open(tb.Context(), dir, log)
	if err != nil {
		tb.Fatal(err)
	}
	return ConfigOn(tb, db, log)
}

// ConfigOn is like [Config] for a database that is open. It closes that when the test ends.
func ConfigOn(tb testing.TB, db *store.Store, log *slog.Logger) handlers.Config {
	tb.Helper()
	reviews := Reviewer(db, endgametest.Small(), func(context.Context) {})
	var background sync.WaitGroup
	ctx := tb.Context()
	background.Go(func() { reviews.Run(ctx) })
	tb.Cleanup(func() {
		wait.For(tb, "the work in the background to stop", background.Wait)
		db.Close()
	})
	return handlers.Config{
		Engine: pool(), Reviews: reviews, Store: db, Hub: pubsub.NewHub(), Cookies: cookies.NewSigner([][]byte{[]byte(Key)}),
		Metrics: metrics.New(pool(), reviews, db), Log: log, Now: time.Now, Time: NewTime(), Random: rand.Uint64,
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

var thorough = flag.Bool("thorough", false, "also run the slow tests in browsers, as CI does")

// Thorough skips a test that would make a plain "go test" too slow, unless -thorough is given.
func Thorough(tb testing.TB) {
	tb.Helper()
	if !*thorough {
		tb.Skip("it runs with -thorough")
	}
}
