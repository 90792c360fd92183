package limits

import (
	"fmt"
	"testing"
	"time"
)

func TestWhoCountsAsOneClient(t *testing.T) {
	c := New(1)
	for pair, want := range map[[2]string]bool{
		{"192.0.2.1", "::ffff:192.0.2.1"}:  true,
		{"192.0.2.1", "192.0.2.2"}:         false,
		{"2001:db8::1", "2001:db8::ff:2"}:  true,
		{"2001:db8::1", "2001:db8:0:1::1"}: false,
	} {
		if same := c.Of(pair[0]) == c.Of(pair[1]); same != want {
			t.Errorf("%s and %s are one client: %v", pair[0], pair[1], same)
		}
	}
	for i := range 2 * maxClients {
		c.Of(fmt.Sprintf("10.0.%d.%d", i/256, i%256))
	}
	if n := c.clients.Len(); n != maxClients {
		t.Errorf("%d clients in memory", n)
	}
}

func TestThereIsRoomForASchoolDayAndNoMore(t *testing.T) {
	const pupils, lessons, lesson = 300, 6, 45 * time.Minute
	for name, limit := range map[string]struct {
		take   func(*Client, time.Time) bool
		every  time.Duration // for each pupil
		atOnce int
	}{
		"finished games": {(*Client).AllowResult, 4 * time.Minute, keepAtOnce},
		"invitations":    {(*Client).AllowGame, 10 * time.Minute, inviteAtOnce},
		"puzzles":        {(*Client).AllowProgress, 45 * time.Second, learnAtOnce},
	} {
		school, now := New(1000).Of("192.0.2.1"), time.Now()
		for range pupils * lessons * lesson / limit.every {
			now = now.Add(limit.every / pupils)
			if !limit.take(school, now) {
				t.Fatalf("a school's %s are refused", name)
			}
		}
		taken := 0
		for limit.take(school, now) {
			taken++
		}
		if taken > limit.atOnce {
			t.Errorf("%d %s at once", taken, name)
		}
	}
}
