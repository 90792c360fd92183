package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"dam/internal/handlers/limits"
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

func TestClientHasLimitsWithRoomForASchool(t *testing.T) {
	s := newSite(t)
	s.config.Clients = limits.New(1000)
	browser, school := s.listening(), s.config.Clients.Of("127.0.0.1")
	path := browser().Post("/friend", "").URL.Path
	for name, limit := range map[string]struct {
		take func() bool
		try  func() int
	}{
		"games":   {func() bool { return school.Invite(time.Now()) }, func() int { return browser().Post("/friend", "").Status }},
		"streams": {func() bool { _, ok := school.OpenStream(); return ok }, func() int { return browser().Listen(path + "/events").Status }},
	} {
		for range 1000 {
			limit.take()
		}
		equal(t, "after 1,000 "+name, limit.try(), http.StatusOK)
		for limit.take() {
			continue
		}
		equal(t, "after all the "+name, limit.try(), http.StatusTooManyRequests)
	}
}
