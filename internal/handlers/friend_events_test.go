package handlers_test

import (
	"net/http"
	"testing"

	"dam/internal/testkit/sitetest"
)

func TestEachChangeIsOneEvent(t *testing.T) {
	browser := newSite(t).listening()
	host, guest := meet(browser(), browser(), "side=light")
	events := browser().Listen(host.URL.Path + "/events")
	equal(t, "headers", events.Header.Get("Content-Type")+events.Header.Get("Content-Encoding")+" "+events.Header.Get("X-Accel-Buffering"), "text/event-stream no")

	guest.Tap("b6")
	moved := host.Tap("c3 d4")
	equal(t, "the first event", events.Next(), moved.Field("version"))
	host.Tap("c3")
	offered := moved.Do("draw")
	equal(t, "the second", events.Next(), offered.Field("version"))
}

func TestMoveIsNotMissedAcrossAReconnect(t *testing.T) {
	browser := newSite(t).listening()
	host, guest := meet(browser(), browser(), "side=light")
	want := host.Tap("c3 d4").Field("version")
	equal(t, "by the page's version", browser().Listen(host.URL.Path+"/events?seen="+guest.Field("version")).Next(), want)
	p := browser()
	p.Header.Set("Last-Event-ID", guest.Field("version"))
	equal(t, "by the last event", p.Listen(host.URL.Path+"/events").Next(), want)
}

func TestStreamSaysWhoIsThere(t *testing.T) {
	browser := newSite(t).listening()
	players := [2]*sitetest.Player{browser(), browser()}
	host, _ := meet(players[0], players[1], "side=light")
	path := host.URL.Path + "/events?presence=1"
	hosts := players[0].Listen(path)
	hosts.Await("[true,false]")
	browser().Listen(path).Await("[true,false]")
	guests := players[1].Listen(path)
	hosts.Await("[true,true]")
	host.Reload().Expect("#presence", "er her")
	guests.Close()
	hosts.Await("[true,false]")
}

func TestClientHasLimitsWithRoomForAClass(t *testing.T) {
	s := newSite(t)
	s.config.RateLimit = 100_000
	browser := s.listening()
	path := browser().Post("/friend", "").URL.Path
	for name, try := range map[string]func() int{
		"games":   func() int { return browser().Post("/friend", "").Status },
		"streams": func() int { return browser().Listen(path + "/events").Status },
	} {
		n := 0
		for try() == http.StatusOK && n < 1000 {
			n++
		}
		if status := try(); n < 150 || status != http.StatusTooManyRequests {
			t.Errorf("after %d %s, the status is %d", n, name, status)
		}
	}
}
