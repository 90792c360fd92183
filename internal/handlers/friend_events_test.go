package handlers_test

import (
	"net/http"
	"path"
	"testing"
	"time"

	"dam/internal/handlers/limits"
	"dam/internal/pubsub"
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
	offered := moved.Do("draw", "confirm")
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

// keepGames returns a way to put the games back as they are now, as a restore or a failover does.
func (s *site) keepGames() (restore func()) {
	s.sql(`CREATE TABLE kept AS SELECT * FROM friend_games`)
	return func() { s.sql(`DELETE FROM friend_games; INSERT INTO friend_games SELECT * FROM kept`) }
}

func TestStreamGoesOnWhenTheVersionGoesBack(t *testing.T) {
	s := newSite(t)
	browser := s.listening()
	host, guest := meet(browser(), browser(), "side=light")
	restore, kept := s.keepGames(), host.Field("version")
	events := browser().Listen(host.URL.Path + "/events")
	host.Tap("c3 d4")
	events.Await(guest.Reload().Tap("h6 g5").Field("version"))

	restore()
	host.Reload()
	equal(t, "the version gone back to", events.Next(), kept)
	moved := host.Tap("a3 b4")
	equal(t, "the next move", events.Next(), moved.Field("version"))

	restore()
	s.config.Hub.Receive(pubsub.Message{Topic: path.Base(host.URL.Path), Version: 1}, s.now)
	equal(t, "after another instance has told of an earlier one", events.Next(), kept)
}

func TestNewsTellsApartTwoGamesOfOneVersion(t *testing.T) {
	s := newSite(t)
	host, _ := s.friends()
	restore := s.keepGames()
	lost := host.Tap("c3 d4")
	restore()
	moved := host.Tap("a3 b4")
	news := s.player().Get(host.URL.Path + "/news")
	equal(t, "version", moved.Field("version"), lost.Field("version"))
	equal(t, "the same checksum", moved.Field("checksum") == lost.Field("checksum"), false)
	equal(t, "news", news.Header.Get("Cache-Control")+" "+news.Body, `private, no-store {"checksum":"`+moved.Field("checksum")+`","there":[false,false]}`+"\n")
}

func TestStreamSaysWhoIsThere(t *testing.T) {
	browser := newSite(t).listening()
	players := [2]*sitetest.Player{browser(), browser()}
	host, _ := meet(players[0], players[1], "side=light")
	path := host.URL.Path + "/events"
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
		"games":   {func() bool { return school.AllowGame(time.Now()) }, func() int { return browser().Post("/friend", "").Status }},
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
