package review_test

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/fair"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/mistake"
	"dam/internal/opponent"
	"dam/internal/review"
	"dam/internal/store"
	"dam/internal/testkit/dbtest"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
	"dam/internal/testkit/pgtest"
	"dam/internal/testkit/wait"
)

func TestMain(m *testing.M) {
	defer pgtest.Close()
	m.Run()
}

var quiet = slog.New(slog.DiscardHandler)

var empty = dbtest.New(store.Open, store.OpenShared)

func subject(h *game.History) review.Subject { return review.Subject{Sheet: match.Sheet{History: h}} }

// someGame is a different one for each seed.
func someGame(seed int) review.Subject {
	return subject(gametest.RandomGame(gametest.Rand(uint64(seed)), game.Start(game.Danish), 11))
}

func opened(tb testing.TB, db *store.Store, err error) *store.Store {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { db.Close() })
	return db
}

func openSQLite(tb testing.TB, dir string) *store.Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), dir, quiet)
	return opened(tb, db, err)
}

// onBoth runs a test on an empty database of each kind. Each call of connect gives another instance's way to it.
func onBoth(t *testing.T, test func(t *testing.T, connect func() review.Store)) {
	t.Helper()
	t.Run("SQLite", func(t *testing.T) {
		db := openSQLite(t, empty.Folder(t))
		test(t, func() review.Store { return db })
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		url := empty.URL(t)
		test(t, func() review.Store {
			db, err := store.OpenShared(t.Context(), t.TempDir(), url, quiet)
			return opened(t, db, err)
		})
	})
}

// instance is a reviewer that counts its work. The same search always counts the same.
type instance struct {
	*review.Reviewer
	tb   testing.TB
	work atomic.Int64
}

func newInstance(tb testing.TB, db review.Store, changes ...func(*review.Config)) *instance {
	tb.Helper()
	in := &instance{tb: tb}
	config := review.Config{
		Store: db, Cores: 1, MaxWaiting: 100, Evaluator: eval.SmallNets(), Endings: endgametest.Small(), Nodes: coach.NodesPerMove / 10,
		Yield: func(context.Context) { in.work.Add(1) }, Beat: review.Beat, Log: quiet,
	}
	for _, change := range changes {
		change(&config)
	}
	in.Reviewer = review.NewReviewer(config)
	return in
}

func quickBeat(c *review.Config) { c.Beat = 5 * time.Millisecond }
func fullNodes(c *review.Config) { c.Nodes = coach.NodesPerMove }

// stuckAfter has the search stand still, after so many pauses, until its instance stops.
func stuckAfter(pauses int64, isStuck *atomic.Bool) func(*review.Config) {
	return func(c *review.Config) {
		c.Yield = func(ctx context.Context) {
			if pauses--; pauses < 0 {
				isStuck.Store(true)
				<-ctx.Done()
			}
		}
	}
}

// start runs the instance until stop is called, or the test ends.
func (in *instance) start() (stop func()) {
	ctx, cancel := context.WithCancel(in.tb.Context())
	var running sync.WaitGroup
	running.Go(func() { in.Run(ctx) })
	stop = func() {
		cancel()
		wait.For(in.tb, "the reviewer to stop", running.Wait)
	}
	in.tb.Cleanup(stop)
	return stop
}

func (in *instance) ask(g review.Subject) review.Report {
	in.tb.Helper()
	report, err := in.Report(in.tb.Context(), g)
	if err != nil {
		in.tb.Fatal(err)
	}
	return report
}

func (in *instance) await(g review.Subject) (report review.Report) {
	in.tb.Helper()
	wait.Until(in.tb, "the review is done", func() bool {
		report = in.ask(g)
		return report.Done()
	})
	return report
}

// finish runs the instance until it is done with a game.
func (in *instance) finish(g review.Subject) review.Report {
	in.tb.Helper()
	defer in.start()()
	return in.await(g)
}

// alone returns a game's review on a database of its own, and the work that it took.
func alone(t *testing.T, g review.Subject, changes ...func(*review.Config)) (review.Report, int64) {
	t.Helper()
	in := newInstance(t, openSQLite(t, empty.Folder(t)), changes...)
	report := in.finish(g)
	if in.work.Load() == 0 {
		t.Fatal("no work was counted")
	}
	return report, in.work.Load()
}

// awaitStored does not ask for the review, as a page would.
func awaitStored(t *testing.T, db review.Store, g review.Subject) {
	t.Helper()
	wait.Until(t, "the review is stored", func() bool {
		stored, _ := db.Review(t.Context(), g.ID())
		return stored.Result != nil
	})
}

func TestVerdictsDoNotDependOnWhatWasReviewedBefore(t *testing.T) {
	h := gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 5)
	used := newInstance(t, openSQLite(t, empty.Folder(t)), fullNodes)
	used.ask(review.Subject{Sheet: match.Sheet{History: h.Slice(0, 3)}, Side: game.Dark})
	got := used.finish(subject(h))
	if want, _ := alone(t, subject(h), fullNodes); len(got.Verdicts) != 3 || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v\nafter another game, but alone\n%+v", got, want)
	}
}

func TestOnlyAJobThatIsAwaitedIsHurried(t *testing.T) {
	for _, isAwaited := range []bool{true, false} {
		type key struct{}
		var hurried, unhurried, ended atomic.Int64
		db, g := openSQLite(t, empty.Folder(t)), subject(gametest.LongGame(t, 4))
		in := newInstance(t, db, func(c *review.Config) {
			c.Endings = endgame.NewLibrary(3, "", quiet) // which the job has to load
			c.Hurry = func(ctx context.Context) (context.Context, func()) {
				return context.WithValue(ctx, key{}, true), func() { ended.Add(1) }
			}
			c.Yield = func(ctx context.Context) {
				if ctx.Value(key{}) != nil {
					hurried.Add(1)
				} else {
					unhurried.Add(1)
				}
			}
		})
		if _, _, err := in.Findings(t.Context(), []mistake.Game{{Link: g.Link()}}, isAwaited); err != nil {
			t.Fatal(err)
		}
		in.start()
		awaitStored(t, db, g)
		if (hurried.Load() > 0) != isAwaited || (unhurried.Load() == 0) != isAwaited || (ended.Load() == 1) != isAwaited {
			t.Errorf("awaited %v: %d hurried pauses, %d others, and %d ends", isAwaited, hurried.Load(), unhurried.Load(), ended.Load())
		}
	}
}

func TestCombinationIsCreditedOnlyIfItWasSeenThrough(t *testing.T) {
	for line, want := range map[string]int{"c3-d4 e5xc3 b2xd4xb6": 1, "c3-d4 e5xc3": 0} {
		report, _ := alone(t, subject(gametest.History(t, game.Danish, "W:W22,23,25,29,32:B4,12,14,15", line)), fullNodes)
		if got := coach.Moments(report.Verdicts); len(got) != want {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestReviewGoesOnPastATangle(t *testing.T) {
	h := gametest.RandomGame(gametest.Rand(1), gametest.Position(t, game.Danish, gametest.ManyKings), 16)
	if got, _ := alone(t, subject(h), fullNodes); got.Unjudged == 0 || len(got.Verdicts) == 0 || got.Verdicts[0].Ply == 1 {
		t.Errorf("want no verdict on the first move, and some on the later ones: %+v", got)
	}
}

func TestReviewsWaitInTheirPlacesUntilTheQueueIsFull(t *testing.T) {
	onBoth(t, func(t *testing.T, connect func() review.Store) {
		t.Helper()
		in, h := newInstance(t, connect(), func(c *review.Config) { c.MaxWaiting = 10 }), gametest.LongGame(t, 11)
		for range 2 {
			for place := range 11 {
				got, err := in.Report(t.Context(), subject(h.Slice(0, place+1)))
				if errors.Is(err, fair.ErrBusy) != (place == 10) || err == nil && got.Place != place {
					t.Errorf("review %d has place %d; error %v", place, got.Place, err)
				}
			}
		}
	})
}

func TestAFloodKeepsNobodyElseWaiting(t *testing.T) {
	onBoth(t, func(t *testing.T, connect func() review.Store) {
		t.Helper()
		db := connect()
		in, games := newInstance(t, db), 0
		ask := func(address byte, player string) (review.Subject, error) {
			games++
			asker := fair.Asker{Address: netip.AddrFrom4([4]byte{192, 0, 2, address}), Player: player}
			_, err := in.Report(fair.With(t.Context(), asker), someGame(games))
			return someGame(games), err
		}
		var last review.Subject
		for g, err := ask(1, "flood"); err == nil; g, err = ask(1, "flood") {
			last = g
		}
		if games != 26 {
			t.Errorf("one address got %d places of 100", games-1)
		}
		_, _ = ask(2, "keen")
		_, _ = ask(2, "keen")
		pupil, _ := ask(2, "pupil")
		home, _ := ask(3, "")
		if got := in.ask(last).Place; got != 24 {
			t.Errorf("the flood's last place has become %d", got)
		}
		var order []review.ID
		for range 4 {
			job, _, _ := db.TakeReview(t.Context())
			order = append(order, job.ID)
		}
		if !slices.Contains(order, pupil.ID()) || !slices.Contains(order, home.ID()) {
			t.Errorf("%v are taken first, and not %v and %v", order, pupil.ID(), home.ID())
		}
	})
}

func TestAGameThatSomeoneWaitsForGoesFirst(t *testing.T) {
	onBoth(t, func(t *testing.T, connect func() review.Store) {
		t.Helper()
		db := connect()
		in := newInstance(t, db)
		games := []mistake.Game{{Link: someGame(1).Link()}, {Link: "damaged"}, {Link: someGame(2).Link()}, {Link: someGame(3).Link()}}
		if _, toCome, err := in.Findings(t.Context(), games, false); len(toCome) != 3 || err != nil {
			t.Fatal(toCome, err)
		}
		in.ask(someGame(3))
		in.ask(someGame(4))
		for _, seed := range []int{3, 4, 1, 2} {
			if job, _, err := db.TakeReview(t.Context()); job.ID != someGame(seed).ID() || job.Mistakes != (seed != 4) {
				t.Errorf("want game %d, got %+v, %v", seed, job, err)
			}
		}
	})
}

func TestInstancesSearchAGameOnce(t *testing.T) {
	g := someGame(1)
	want, work := alone(t, g)
	named := g
	named.Seats, named.Outcome = match.Seats{{Kind: match.Person, Name: "Åse"}}, match.Drawn
	onBoth(t, func(t *testing.T, connect func() review.Store) {
		t.Helper()
		a, b := newInstance(t, connect()), newInstance(t, connect())
		a.ask(g)
		b.ask(named)
		a.start()
		b.start()
		later := newInstance(t, connect())
		for _, got := range []review.Report{a.await(g), b.await(named), later.ask(g)} {
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%+v, want %+v", got, want)
			}
		}
		if got := a.work.Load() + b.work.Load(); got != work {
			t.Errorf("the work was %d, and one search is %d", got, work)
		}
	})
}

func TestARestartInMidQueueLosesNoJob(t *testing.T) {
	onBoth(t, func(t *testing.T, connect func() review.Store) {
		t.Helper()
		db := connect()
		for range 4 { // more often than a job may fail
			var isStuck atomic.Bool
			before := newInstance(t, db, stuckAfter(0, &isStuck))
			for seed := range 3 {
				before.ask(someGame(seed))
			}
			stop := before.start()
			wait.Until(t, "a search has begun", isStuck.Load)
			stop()
		}
		if waiting, taken, err := db.ReviewQueue(t.Context()); waiting != 3 || len(taken) > 0 {
			t.Errorf("%d wait and %v are taken; error %v", waiting, taken, err)
		}
		after := newInstance(t, connect())
		after.start()
		for seed := range 3 {
			awaitStored(t, db, someGame(seed))
			if got := after.ask(someGame(seed)); len(got.Verdicts) != got.Moves {
				t.Errorf("%+v", got)
			}
		}
	})
}

// killed is the database of an instance that gets no time to give its job back.
type killed struct{ review.Store }

func (killed) ReturnReview(context.Context, review.ID) error { return nil }

func TestAnotherInstanceShowsAJobsProgressAndTakesItUpAfterAKill(t *testing.T) {
	g := someGame(1)
	want, work := alone(t, g)
	onBoth(t, func(t *testing.T, connect func() review.Store) {
		t.Helper()
		db := connect()
		first, other := newInstance(t, killed{connect()}, quickBeat, stuckAfter(work-1, new(atomic.Bool))), newInstance(t, db, quickBeat)
		first.ask(g)
		kill := first.start()
		wait.Until(t, "the other shows progress", func() bool { return len(other.ask(g).Verdicts) > 0 })
		kill()
		other.start()
		awaitStored(t, db, g)
		if got := other.ask(g); !reflect.DeepEqual(got, want) {
			t.Errorf("%+v, want %+v", got, want)
		}
	})
}

func TestAJobThatAlwaysFailsIsGivenUp(t *testing.T) {
	onBoth(t, func(t *testing.T, connect func() review.Store) {
		t.Helper()
		var attempts atomic.Int64
		db, g := connect(), someGame(1)
		in := newInstance(t, db, quickBeat, func(c *review.Config) {
			c.Yield = func(context.Context) { attempts.Add(1); panic("a fault in the coach") }
		})
		got := in.finish(g)
		ready, toCome, _ := in.Findings(t.Context(), []mistake.Game{{Link: g.Link()}}, true)
		waiting, taken, err := db.ReviewQueue(t.Context())
		if !got.Failed || attempts.Load() != 3 || len(ready)+len(toCome)+waiting+len(taken) > 0 || err != nil {
			t.Errorf("%+v after %d attempts; findings %v, %v; queue %d, %v, %v", got, attempts.Load(), ready, toCome, waiting, taken, err)
		}
	})
}

// flaky is a database that can be made to fail.
type flaky struct {
	review.Store
	isFull atomic.Bool
}

func (f *flaky) Works() bool { return !f.isFull.Load() }

func TestAReviewNeedsNoDatabase(t *testing.T) {
	g := someGame(1)
	want, work := alone(t, g)
	gone, full := openSQLite(t, empty.Folder(t)), &flaky{Store: openSQLite(t, empty.Folder(t))}
	gone.Close()
	full.isFull.Store(true)
	for _, db := range []review.Store{gone, full} {
		in := newInstance(t, db)
		in.start()
		if got := in.await(g); !reflect.DeepEqual(got, want) {
			t.Errorf("%+v, want %+v", got, want)
		}
		if db == full {
			full.isFull.Store(false)
			in.ask(g)
			awaitStored(t, db, g)
		}
		if in.work.Load() != work {
			t.Errorf("the work was %d, and one search is %d", in.work.Load(), work)
		}
	}
}

// BenchmarkReview reviews an even game of 80 plies, where no search ends early.
func BenchmarkReview(b *testing.B) {
	for _, v := range game.Variants {
		b.Run(v.String(), func(b *testing.B) {
			player, h := ai.NewSearcher(eval.NewClassic(), nil), game.NewHistory(game.Start(v))
			for seed := uint64(0); h.Len() < 80; {
				result, _ := player.Choose(b.Context(), ai.Request{History: h, Style: opponent.Medium.Opponent().Style, Seed: seed}, ai.Limits{})
				h.PlayMove(result.Move)
				if h.Ending() != game.NotEnded {
					h, seed = h.Slice(0, 0), seed+1
				}
			}
			tables := endgametest.Having(endgametest.Whole(), v)
			for b.Loop() {
				newInstance(b, openSQLite(b, b.TempDir()), func(c *review.Config) { c.Endings, c.Nodes, c.Beat = tables, coach.NodesPerMove, review.Beat }).finish(subject(h))
			}
		})
	}
}
