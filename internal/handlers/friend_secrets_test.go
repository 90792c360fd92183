package handlers_test

import (
	"bytes"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"dam/internal/review"
	"dam/internal/store"
	"dam/internal/testkit/sitetest"
)

// isStored reports whether a text is in the bytes of SQLite's files, or in what PostgreSQL has of games and lists.
func (s *site) isStored(t *testing.T, text string) (found bool) {
	t.Helper()
	if *onPostgres {
		conn, err := pgx.Connect(t.Context(), s.database)
		equal(t, "connecting", err, nil)
		defer conn.Close(t.Context())
		equal(t, "searching", conn.QueryRow(t.Context(), `
			SELECT EXISTS (SELECT FROM friend_games WHERE strpos(encode(data, 'escape'), $1) > 0)
				OR EXISTS (SELECT FROM finished_games WHERE strpos(link || against, $1) > 0)`, text).Scan(&found), nil)
		return found
	}
	files, _ := filepath.Glob(filepath.Join(s.data, store.FileName+"*"))
	for _, file := range files {
		data, err := os.ReadFile(file)
		equal(t, "reading", err, nil)
		found = found || bytes.Contains(data, []byte(text))
	}
	return found
}

// namesListed returns the names in the review links of a player's list, light's and dark's.
func namesListed(t *testing.T, p *sitetest.Player) (names string, links []string) {
	t.Helper()
	for _, game := range p.Get("/stats").Find("[data-game]").EachIter() {
		address, _ := url.Parse(game.AttrOr("href", ""))
		link := path.Base(address.Path)
		subject, err := review.ParseLink(link)
		equal(t, "the link", err, nil)
		names, links = names+"["+subject.Seats[0].Name+"/"+subject.Seats[1].Name+"]", append(links, link)
	}
	return names, links
}

func seatLink(page *sitetest.Page) string {
	return strings.TrimPrefix(page.Read("#seat-link"), homeNetwork)
}

func TestDatabaseHasNoPass(t *testing.T) {
	s := newSite(t)
	host := s.player().Post("/friend", "side=light")
	invited := s.player().Get(host.URL.Path)
	guest := invited.Do("join")
	phone := s.player().Get(seatLink(guest)).Do("join")
	equal(t, "the search finds what is there", s.isStored(t, path.Base(host.URL.Path)), true)
	for _, pass := range []string{invited.Field("pass"), path.Base(seatLink(host)), path.Base(seatLink(guest)), path.Base(seatLink(phone))} {
		equal(t, "stored", s.isStored(t, pass), false)
		s.player().Get(host.URL.Path+"/seat/"+pass).Expect("h1", "Spil videre her")
	}
	equal(t, "the link later", seatLink(host.Reload()), seatLink(host))
}

func TestOldGameLosesItsPassesAndKeepsItsLinks(t *testing.T) {
	s, p, links := openFixture(t, "v2")
	equal(t, "stored", s.isStored(t, path.Base(links["seat"])), false)
	page := p.Get(links["friend"])
	s.player().Get(seatLink(page)).Do("join").Expect("#status", "Ida tilbyder remis")
	ida := s.player()
	ida.Get(links["seat"]).Do("join").Expect("#status", "Du har tilbudt remis")
	equal(t, "the new link stored", s.isStored(t, path.Base(seatLink(page))), false)
}

func TestDeletedNameIsGoneFromTheOthersListAndFromTheFile(t *testing.T) {
	for name, meanwhile := range map[string]func(*site, *sitetest.Player){
		"at once":                 func(*site, *sitetest.Player) {},
		"after the game expired":  func(s *site, _ *sitetest.Player) { s.elapse(100 * day) },
		"after moving the record": func(s *site, p *sitetest.Player) { other := s.player(); giveUp(other.Get("/")); moveRecord(other, p) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			morfar, ida := s.player(), s.player()
			host, guest := meet(morfar, ida, "side=light")
			host.Tap("c3 d4").Do("resign", "confirm", "rematch")
			guest.Reload().Do("accept").Tap("c3 d4").Do("resign", "confirm")
			names, links := namesListed(t, ida)
			equal(t, "before", names, "[Ida/Morfar][Morfar/Ida]")
			meanwhile(s, morfar)

			morfar.Post("/stats/reset", "confirm=1").Expect("#done", "er slettet")
			for _, trace := range append(links, "Morfar") {
				equal(t, trace+" is stored", s.isStored(t, trace), false)
			}
			names, _ = namesListed(t, ida)
			equal(t, "after", names, "[Ida/][/Ida]")
			equal(t, "shown", strings.Contains(ida.Get("/stats").Expect("[data-game]", "Mod en ven").Body, "Morfar"), false)
		})
	}
}

func TestDeletedNameIsGoneFromASeatThatAnotherBrowserKeeps(t *testing.T) {
	s := newSite(t)
	morfar := s.player()
	host, _ := meet(morfar, s.player(), "side=light")
	other := s.player().Get(strings.TrimPrefix(host.Read("#seat-link"), homeNetwork)).Do("join")
	morfar.Post("/stats/reset", "confirm=1")
	equal(t, "stored", s.isStored(t, "Morfar"), false)
	equal(t, "the other browser", other.Reload().Board("state"), "turn")
}

func TestNameInAnInvitationIsGoneFromTheFile(t *testing.T) {
	s := newSite(t)
	p := s.player()
	p.Post("/friend", "name=Morfar")
	equal(t, "before", s.isStored(t, "Morfar"), true)
	p.Post("/stats/reset", "confirm=1")
	equal(t, "after", s.isStored(t, "Morfar"), false)
}
