package limits

import (
	"fmt"
	"testing"
	"time"

	"dam/internal/opponent"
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

func TestSchoolClassOnEkspertIsNeverRefused(t *testing.T) {
	const pupils, everyMove = 30, 3 * time.Second
	class, now := New(200).Of("192.0.2.1"), time.Now()
	for range pupils * time.Hour / everyMove {
		now = now.Add(everyMove / pupils)
		standing := class.Standing(now)
		for range 3 { // two taps and the reply
			if !class.Request(now) || standing == Exhausted {
				t.Fatal("refused")
			}
		}
		class.Charge(now, map[Standing]time.Duration{InCredit: opponent.Expert.Opponent().ThinkTime, InDebt: opponent.HurriedTime}[standing])
	}
}

func TestKeepingGamesHasRoomForAClassAndNoMore(t *testing.T) {
	const pupils, everyGame, lesson = 30, 2 * time.Minute, 45 * time.Minute
	client, now := New(200).Of("192.0.2.1"), time.Now()
	for range pupils * lesson / everyGame {
		if now = now.Add(everyGame / pupils); !client.Keep(now) {
			t.Fatal("a class is refused")
		}
	}
	kept := 0
	for range 10_000 {
		if client.Keep(now) {
			kept++
		}
	}
	if kept > keepAtOnce {
		t.Errorf("%d games kept at once", kept)
	}
}
