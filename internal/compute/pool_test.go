package compute

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/fair"
	"dam/internal/game"
	"dam/internal/opponent"
	"dam/internal/testkit/gametest"
)

// These tests run on a fake clock, so their times are exact on any machine.

// crowd has searches arrive all at once, and returns how long each ran and when the last ended.
func crowd(t *testing.T, p *Pool, thinkTimes []time.Duration) (ran []time.Duration, rushed int, ended time.Duration) {
	t.Helper()
	p.giveWay = func() {} // the real scheduler has no say on a fake clock
	began, results := time.Now(), make([]Answer, len(thinkTimes))
	ran = make([]time.Duration, len(thinkTimes))
	var searches sync.WaitGroup
	for i, thinkTime := range thinkTimes {
		searches.Go(func() {
			var err error
			results[i], err = p.searchTimed(t.Context(), thinkTime, func(_ *opponent.Searchers, limits ai.Limits) (ai.Result, error) {
				for limits.Poll() {
					time.Sleep(time.Millisecond / 4)
					ran[i] += time.Millisecond / 4
				}
				return ai.Result{}, nil
			})
			if err != nil {
				t.Error(err)
			}
		})
		synctest.Wait()
	}
	searches.Wait()
	for _, result := range results {
		if result.Rushed {
			rushed++
		}
	}
	return ran, rushed, time.Since(began)
}

func TestCrowdSharesTheCoresEvenlyWithinTheThinkingTime(t *testing.T) {
	thinkTime := opponent.Expert.Opponent().ThinkTime
	for _, players := range []int{1, 2, 4, 200} {
		synctest.Test(t, func(t *testing.T) {
			p := NewPool(PoolConfig{Cores: 2, MaxWaiting: 200})
			ran, rushed, ended := crowd(t, p, slices.Repeat([]time.Duration{thinkTime}, players))
			fair := thinkTime * 2 / time.Duration(max(players, 2))
			if slices.Min(ran) < fair*9/10 || ended > thinkTime+time.Millisecond || (rushed == players) != (players > 2) {
				t.Errorf("%d players: ran %v to %v, %d rushed, all done in %v", players, slices.Min(ran), slices.Max(ran), rushed, ended)
			}
		})
	}
}

func TestHintGoesBeforeAWaitingEkspert(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		long := opponent.Expert.Opponent().ThinkTime
		ran, _, _ := crowd(t, NewPool(PoolConfig{Cores: 1, MaxWaiting: 9}), []time.Duration{long, long, HintTime})
		if ran[2] < HintTime*2/5 || ran[1] < long/2 {
			t.Errorf("ran %v", ran)
		}
	})
}

func TestAFloodLeavesAnotherAddressWhatAClassWould(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, long := NewPool(PoolConfig{Cores: 2, MaxWaiting: 2000}), opponent.Expert.Opponent().ThinkTime
		p.giveWay = func() {}
		think := func(ctx context.Context, address string) (Answer, error) {
			return p.searchTimed(fair.With(ctx, fair.Asker{Address: netip.MustParseAddr(address)}), long, func(_ *opponent.Searchers, limits ai.Limits) (ai.Result, error) {
				time.Sleep(2 * time.Millisecond)
				for limits.Poll() {
					time.Sleep(time.Millisecond)
				}
				return ai.Result{}, nil
			})
		}
		for range 1000 {
			go func() {
				for t.Context().Err() == nil {
					if _, err := think(t.Context(), "192.0.2.1"); err != nil {
						time.Sleep(time.Second)
					}
				}
			}()
		}
		for range 5 {
			time.Sleep(time.Second)
			began := time.Now()
			if answer, err := think(t.Context(), "192.0.2.2"); err != nil || answer.Took < 2*long/(2+fair.Class) || time.Since(began) > long*11/10 {
				t.Errorf("it thought for %v of %v; error %v", answer.Took, time.Since(began), err)
			}
		}
		t.Cleanup(func() { time.Sleep(time.Minute) })
	})
}

// clockedEvaluator counts its calls. They take time, so that a search on the fake clock ends.
type clockedEvaluator struct{ calls int }

func (e *clockedEvaluator) Evaluate(p game.Position) eval.Score {
	e.calls++
	time.Sleep(time.Millisecond)
	return eval.Material(p)
}

func TestWhoJudgesByWhichEvaluation(t *testing.T) {
	const classic, small, master = 0, 1, 2
	h := game.NewHistory(gametest.Position(t, game.English, "W:W21,29:B4,12"))
	reply := func(id opponent.ID) func(context.Context, *Pool) (Answer, error) {
		return func(ctx context.Context, p *Pool) (Answer, error) {
			return p.Reply(ctx, Request{History: h, Opponent: id.Opponent()})
		}
	}
	for name, test := range map[string]struct {
		ask  func(context.Context, *Pool) (Answer, error)
		want int
	}{
		"Svær":        {reply(opponent.Hard), classic},
		"Ekspert":     {reply(opponent.Expert), classic},
		"Mester":      {reply(opponent.Master), master},
		"a hint":      {func(ctx context.Context, p *Pool) (Answer, error) { return p.Hint(ctx, h, nil) }, small},
		"an analysis": {func(ctx context.Context, p *Pool) (Answer, error) { return p.Analyse(ctx, h, nil, ai.Limits{}) }, small},
	} {
		synctest.Test(t, func(t *testing.T) {
			var all [3]clockedEvaluator
			if _, err := test.ask(t.Context(), NewPool(PoolConfig{Cores: 1, Evaluator: &all[classic], Small: &all[small], Master: &all[master]})); err != nil {
				t.Fatal(err)
			}
			for i, e := range all {
				if (e.calls > 0) != (i == test.want) {
					t.Errorf("%s: %d calls of evaluation %d, and it should use %d alone", name, e.calls, i, test.want)
				}
			}
		})
	}
}

func TestFullLane(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(PoolConfig{Cores: 1, MaxWaiting: 1, Evaluator: eval.NewClassic(), Small: eval.SmallNets()})
		running, _ := p.timed.enter(t.Context(), time.Hour)
		req := Request{History: game.NewHistory(game.Start(game.Danish)), Opponent: opponent.Expert.Opponent()}
		ctx, cancel := context.WithCancel(t.Context())
		waiter := make(chan error)
		go func() { _, err := p.Reply(ctx, req); waiter <- err }()
		synctest.Wait()

		if _, err := p.Reply(t.Context(), req); !errors.Is(err, fair.ErrBusy) {
			t.Errorf("one too many: error %v", err)
		}
		if result, err := p.Reply(t.Context(), Request{History: req.History, Opponent: opponent.Hard.Opponent()}); err != nil || result.Depth != 6 {
			t.Errorf("Svær beside them: %+v, error %v", result, err)
		}
		cancel()
		if !errors.Is(<-waiter, context.Canceled) {
			t.Error("the waiting search outlived its request")
		}
		running.leave()
		if running, waiting := p.Load(); running+waiting != 0 {
			t.Errorf("%d running and %d waiting at the end", running, waiting)
		}
	})
}

func TestBackgroundWorkGetsHalfTheTimeWhileEveryCoreIsInUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(PoolConfig{Cores: 1})
		p.giveWay = func() {}
		inASecond := func() (worked time.Duration) {
			for began := time.Now(); time.Since(began) < time.Second; p.Yield(t.Context()) {
				time.Sleep(time.Millisecond)
				worked += time.Millisecond
			}
			return worked
		}
		running, _ := p.timed.enter(t.Context(), time.Hour)
		beside := inASecond()
		running.leave()
		if beside != time.Second/2 || inASecond() != time.Second {
			t.Errorf("it worked for %v beside a search, and %v alone", beside, inASecond())
		}
	})
}

func TestHurriedWorkTakesOneCoreFromAFullLane(t *testing.T) {
	long := opponent.Expert.Opponent().ThinkTime
	for _, test := range []struct {
		searches, hurried int
		// least and most are the searches' time in all.
		least, most time.Duration
	}{{1, 2, long, long}, {2, 1, long, long * 3 / 2}, {2, 2, long / 5, long / 2}, {100, 2, long / 5, long / 2}} {
		synctest.Test(t, func(t *testing.T) {
			p := NewPool(PoolConfig{Cores: 2, MaxWaiting: 200})
			for range test.hurried {
				_, done := p.Hurry(t.Context())
				defer done()
			}
			ran, rushed, ended := crowd(t, p, slices.Repeat([]time.Duration{long}, test.searches))
			var sum time.Duration
			for _, each := range ran {
				sum += each
			}
			if sum < test.least || sum > test.most+time.Millisecond || slices.Min(ran) == 0 || ended > long*101/100 || (rushed > 0) != (test.searches > 1) {
				t.Errorf("%+v: ran %v in all, %d rushed, all done in %v", test, sum, rushed, ended)
			}
		})
	}
}

func TestHurriedWorkDoesNotWaitForTheLaneAndGivesItsCoreBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(PoolConfig{Cores: 1})
		p.giveWay = func() {}
		_, _ = p.timed.enter(t.Context(), time.Hour)
		ctx, done := p.Hurry(t.Context())
		time.Sleep(backgroundRound / 2)
		began := time.Now()
		p.Yield(ctx)
		done()
		if rested := p.rest(); time.Since(began) != 0 {
			t.Errorf("it waited for %v, and a search rested for %v after it", time.Since(began)-rested, rested)
		}
	})
}

func TestHurriedWorkKeepsHalfTheTimeAmongTaps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const work, step = 100 * time.Millisecond, 100 * time.Microsecond
		p := NewPool(PoolConfig{Cores: 1})
		p.giveWay = func() { time.Sleep(time.Millisecond) }
		ctx, done := p.Hurry(t.Context())
		defer done()
		began := time.Now()
		for range work / step {
			p.Yield(ctx)
			time.Sleep(step)
		}
		if took := time.Since(began); took != 2*work {
			t.Errorf("%v of work took %v", work, took)
		}
	})
}

func TestBackgroundWorkGoesOnAsSoonAsACoreIsFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(PoolConfig{Cores: 1})
		p.giveWay = func() {}
		running, _ := p.timed.enter(t.Context(), time.Hour)
		time.Sleep(backgroundRound / 2)
		began := time.Now()
		time.AfterFunc(time.Millisecond, running.leave)
		p.Yield(t.Context())
		if time.Since(began) != time.Millisecond {
			t.Errorf("it waited for %v", time.Since(began))
		}
	})
}

func TestTimedAndBackgroundWorkGiveWay(t *testing.T) {
	p, times := NewPool(PoolConfig{Cores: 1, Evaluator: eval.NewClassic(), Small: eval.SmallNets()}), 0
	p.giveWay = func() { times++; giveWay() }
	p.Yield(t.Context())
	if times != 1 {
		t.Errorf("background work gave way %d times", times)
	}
	found, err := p.Analyse(t.Context(), game.NewHistory(game.Start(game.Danish)), nil, ai.Limits{Depth: 10})
	if err != nil || uint64(times) < found.Nodes/2000 {
		t.Errorf("a search of %d nodes gave way %d times: %v", found.Nodes, times-1, err)
	}
}
