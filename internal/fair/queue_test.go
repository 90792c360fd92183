package fair

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on a fake clock, so their times are exact on any machine.

func at(address byte, player string) Asker {
	return Asker{netip.AddrFrom4([4]byte{192, 0, 2, address}), player}
}

// bench is a queue with one tool, and those who keep asking for it.
type bench struct {
	*Queue[int]
	t    *testing.T
	had  map[string]time.Duration
	busy sync.WaitGroup
}

func onBench(t *testing.T, run func(context.Context, *bench)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		b := &bench{Queue: NewQueue([]int{0}, 2000), t: t, had: map[string]time.Duration{}}
		ctx, stop := context.WithCancel(t.Context())
		run(ctx, b)
		stop()
		b.busy.Wait()
		if len(b.players)+len(b.addresses.accounts)+len(b.waiting) != 0 || len(b.idle) != 1 {
			t.Errorf("left behind: %+v", b.Queue)
		}
	})
}

// flood has so many requests of one length waiting all the time, and counts what they get under a name.
func (b *bench) flood(ctx context.Context, name string, a Asker, requests int, each time.Duration) {
	for range requests {
		b.busy.Go(func() {
			for ctx.Err() == nil && b.Do(With(ctx, a), func(int) { time.Sleep(each); b.had[name] += each }) == nil {
				continue
			}
		})
	}
	synctest.Wait()
}

// wait returns how long one request waits.
func (b *bench) wait(ctx context.Context, a Asker) (waited time.Duration) {
	began := time.Now()
	if err := b.Do(With(ctx, a), func(int) { waited = time.Since(began) }); err != nil {
		b.t.Error(err)
	}
	return waited
}

func (b *bench) expectShare(ctx context.Context, name string, percent time.Duration) {
	b.t.Helper()
	var before, after time.Duration
	read := func(into *time.Duration) { _ = b.Do(With(ctx, at(99, "")), func(int) { *into = b.had[name] }) }
	read(&before)
	time.Sleep(1000 * time.Second)
	read(&after)
	if got := (after - before) / (10 * time.Second); got < percent-2 || got > percent+2 {
		b.t.Errorf("%s had %d%% of the time, want %d%%", name, got, percent)
	}
}

func TestAFloodKeepsNobodyElseWaiting(t *testing.T) {
	for name, other := range map[string]Asker{"from another address": at(2, ""), "at the same address": at(1, "pupil")} {
		onBench(t, func(ctx context.Context, b *bench) {
			b.flood(ctx, "flood", at(1, "flood"), 400, time.Second)
			for range 5 {
				if waited := b.wait(ctx, other); waited > 2*time.Second {
					t.Errorf("a player %s waited for %v", name, waited)
				}
				time.Sleep(10 * time.Second)
			}
		})
	}
}

func TestTimeIsSharedAndNotTurns(t *testing.T) {
	onBench(t, func(ctx context.Context, b *bench) {
		b.flood(ctx, "long", at(1, ""), 400, 4*time.Second)
		b.expectShare(ctx, "long", 100)
		b.flood(ctx, "school", at(2, ""), 100, 400*time.Millisecond)
		b.expectShare(ctx, "school", 50)
	})
}

func TestAClassCountsAsItsPupils(t *testing.T) {
	onBench(t, func(ctx context.Context, b *bench) {
		b.flood(ctx, "class", at(1, ""), Class, time.Second)
		for home := range byte(10) {
			b.flood(ctx, "homes", at(2+home, ""), 1, time.Second)
		}
		b.expectShare(ctx, "class", 75)
	})
}

func TestFloodsLeaveRoomInTheQueue(t *testing.T) {
	b := NewBackground([]int{0}, 2000)
	for address := range byte(10) {
		var err error
		for err == nil {
			_, err = b.Add(at(address, ""), nil)
		}
		if _, waiting := b.Load(); !errors.Is(err, ErrBusy) || address == 0 && waiting != 500 {
			t.Errorf("%d wait, and then %v", waiting, err)
		}
	}
	if _, err := b.Add(at(99, ""), nil); err != nil {
		t.Error(err)
	}
}

func TestPupilsKeepTheirPlaces(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := NewBackground([]int{0}, 2000)
		var turns []*Turn[int]
		var order []int
		for pupil := range 300 {
			turn, _ := b.Add(at(1, fmt.Sprint("pupil ", pupil)), func(context.Context, int) {
				order = append(order, pupil)
				time.Sleep(time.Second)
			})
			turns = append(turns, turn)
		}
		home, _ := b.Add(at(2, ""), func(context.Context, int) {})
		if home.Place() != 2 {
			t.Errorf("a player elsewhere has place %d", home.Place())
		}
		go b.Run(t.Context())
		time.Sleep(100*time.Second + time.Millisecond)
		if got := []int{turns[100].Place(), turns[101].Place(), turns[299].Place()}; !slices.Equal(got, []int{0, 1, 199}) {
			t.Errorf("places %v", got)
		}
		time.Sleep(200 * time.Second)
		synctest.Wait()
		if len(order) != 300 || !slices.IsSorted(order) {
			t.Errorf("served in the order %v", order)
		}
	})
}
