package handlers_test

import (
	"net/http"
	"testing"

	"dam/internal/testkit/sitetest"
)

// tapShown sends a tap as the script does when it has drawn the outcome itself.
func tapShown(p *sitetest.Player, page *sitetest.Page, from, square string) *sitetest.Page {
	action, fields := page.Form(`[value="` + square + `"]`)
	return p.Post(action, fields.Encode()+"&shown=1&from="+from)
}

func TestOnlyASelectionThatIsAllTheNewsGetsNoBoard(t *testing.T) {
	p := newSite(t).askingForReplies()
	p.Post("/new", "fen="+doubleJump)
	page, other := p.Get("/"), p.Get("/")
	equal(t, "a piece", tapShown(p, page, "", "c3").Status, http.StatusNoContent)
	equal(t, "after a reload", p.Get("/").Marked("selected"), "c3")
	tapShown(p, page, "c3", "a1").Expect(".notice", "")
	tapShown(p, page, "c3", "e5").Expect("#status", "Slå videre")
	equal(t, "a move", tapShown(p, page, "c3-e5", "g7").Board("state"), "thinking")
	equal(t, "a tap that the move overtook", tapShown(p, page, "", "c3").Board("state"), "thinking")
	tapShown(p, other, "", "c3").Expect(".notice", "")

	plain := newSite(t).player()
	equal(t, "without the script", tapShown(plain, plain.Get("/"), "", "c3").Marked("selected"), "c3")
}

func TestAFriendsSelectionGetsTheBoardIfThereIsAnOffer(t *testing.T) {
	s := newSite(t)
	host, guest := s.player(), s.player()
	hosts, guests := meet(host, guest, "side=light")
	hosts.Tap("c3 d4")
	guests = guests.Reload().Tap("b6 a5")
	hosts = hosts.Reload()
	host.Script = true
	equal(t, "a piece", tapShown(host, hosts, "", "e3").Status, http.StatusNoContent)
	guests.Do("draw", "confirm")
	equal(t, "after an offer", tapShown(host, hosts, "", "e3").Has(`[data-action="accept"]`), true)
}
