package fair

import (
	"cmp"
	"context"
	"math"
	"net/netip"
	"slices"
	"strconv"
	"sync"
	"time"
)

// Queue lends a few tools out, each to one turn at a time. The next turn is that of the address, and there
// of the player, that has had them the least; between equals, it is the oldest. It is safe for concurrent use.
type Queue[Tool any] struct {
	tools, maxWaiting int

	mu        sync.Mutex
	idle      []Tool
	waiting   []*Turn[Tool] // the oldest first
	addresses *usage[netip.Addr]
	players   map[netip.Addr]*usage[string]
	joined    int
}

// Turn is a place in a queue, and then the loan of a tool.
type Turn[Tool any] struct {
	queue           *Queue[Tool]
	asker           Asker
	address, player *account
	ahead           int // the lowest that [Turn.Place] has counted

	called chan struct{} // closed once tool and began are set
	tool   Tool
	began  time.Time
}

// NewQueue returns a queue in which so many turns may wait.
func NewQueue[Tool any](tools []Tool, maxWaiting int) *Queue[Tool] {
	return &Queue[Tool]{
		tools: len(tools), maxWaiting: maxWaiting, idle: tools,
		addresses: newUsage[netip.Addr](Class), players: map[netip.Addr]*usage[string]{},
	}
}

// Do runs work in its turn. Its error is [ErrBusy], or that of a context that ends before then.
func (q *Queue[Tool]) Do(ctx context.Context, work func(Tool)) error {
	t, err := q.join(From(ctx))
	if err != nil {
		return err
	}
	return t.do(ctx, work)
}

// Load returns the number of turns that have a tool, and that wait for one.
func (q *Queue[Tool]) Load() (running, waiting int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.tools - len(q.idle), len(q.waiting)
}

func (q *Queue[Tool]) join(a Asker) (*Turn[Tool], error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.idle) == 0 && !a.MayJoin(q.count(func(t *Turn[Tool]) bool { return t.asker.Address == a.Address }), q.maxWaiting-len(q.waiting)) {
		return nil, ErrBusy
	}
	q.joined++
	if a.Player == "" {
		a.Player = strconv.Itoa(q.joined)
	}
	if q.players[a.Address] == nil {
		q.players[a.Address] = newUsage[string](1)
	}
	t := &Turn[Tool]{
		queue: q, asker: a, address: q.addresses.open(a.Address), player: q.players[a.Address].open(a.Player),
		ahead: math.MaxInt, called: make(chan struct{}),
	}
	q.waiting = append(q.waiting, t)
	q.callNext()
	return t, nil
}

func (q *Queue[Tool]) count(is func(*Turn[Tool]) bool) (n int) {
	for _, t := range q.waiting {
		if is(t) {
			n++
		}
	}
	return n
}

func (q *Queue[Tool]) callNext() {
	if len(q.idle) == 0 || len(q.waiting) == 0 {
		return
	}
	next := slices.MinFunc(q.waiting, func(a, b *Turn[Tool]) int { return cmp.Compare(a.address.used, b.address.used) })
	for _, t := range q.waiting {
		if t.address == next.address && t.player.used < next.player.used {
			next = t
		}
	}
	q.remove(next)
	last := len(q.idle) - 1
	next.tool, next.began, q.idle = q.idle[last], time.Now(), q.idle[:last]
	close(next.called)
}

func (q *Queue[Tool]) remove(t *Turn[Tool]) {
	q.waiting = slices.DeleteFunc(q.waiting, func(other *Turn[Tool]) bool { return other == t })
}

func (t *Turn[Tool]) do(ctx context.Context, work func(Tool)) error {
	defer t.leave()
	select {
	case <-t.called:
		work(t.tool)
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// leave gives up the turn's place, or gives back its tool and pays for the time.
func (t *Turn[Tool]) leave() {
	q := t.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	var took time.Duration
	q.remove(t)
	if !t.began.IsZero() {
		took, q.idle = time.Since(t.began), append(q.idle, t.tool)
	}
	q.players[t.asker.Address].close(t.asker.Player, took)
	if q.addresses.close(t.asker.Address, took) {
		delete(q.players, t.asker.Address)
	}
	q.callNext()
}

// Place returns about how many turns will begin before this one, itself included, or 0 once it has begun. It never goes up.
func (t *Turn[Tool]) Place() int {
	q := t.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	at := slices.Index(q.waiting, t)
	if at < 0 {
		return 0
	}
	own, rivals, headStart := 0, map[*account]int{}, map[*account]int{}
	for i, other := range q.waiting {
		byAge := cmp.Compare(i, at)
		switch {
		case other.address != t.address:
			rivals[other.address]++
			if cmp.Or(cmp.Compare(other.address.used, t.address.used), byAge) < 0 {
				headStart[other.address] = 1
			}
		case cmp.Or(cmp.Compare(other.player.used, t.player.used), byAge) < 0:
			own++
		}
	}
	// Each other address has its share of turns while those of this one go by.
	ahead := own
	for rival, turns := range rivals {
		ahead += min(turns, headStart[rival]+own*q.addresses.weight(rival)/q.addresses.weight(t.address))
	}
	t.ahead = min(t.ahead, ahead)
	return t.ahead + 1
}
