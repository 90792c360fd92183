package handlers_test

import (
	"net/http"
	"testing"

	"dam/internal/testkit/sitetest"
)

func typeFEN(p *sitetest.Player, page *sitetest.Page, fen string) *sitetest.Page {
	action, fields := page.Form(`[data-action="set-up"]`)
	fields.Set("fen", fen)
	return p.Get(action + "?" + fields.Encode())
}

func TestSettingUpADiagram(t *testing.T) {
	p := newSite(t).player()
	page := p.Get("/editor").Tap("d4").Expect("#status", "højst have 12").Follow("#clear").Expect("#onward", "Brættet er tomt")
	equal(t, "the way back", page.Follow("#clear").Follow("#restore").Board("fen"), startFEN)
	page = page.Tap("a1 a1").Expect("#onward", "De mørke har ingen").Follow("#dark-man").Tap("b2 c3").Expect("#onward", "spærret inde")
	page = page.Tap("g1").Expect("#status", "fik en krone").Follow("#none").Tap("c3").Follow("#english").Follow("#turn-dark")
	equal(t, "set up", page.Board("variant")+" "+page.Board("fen"), "english B:W29:B25,K32")
	for _, way := range []string{"#analyse", "#computer", "#friend"} {
		next := page.Follow(way)
		if way != "#analyse" {
			next = next.Do("new")
		}
		equal(t, way, next.Board("variant")+" "+next.Board("fen"), "english B:W29:B25,K32")
	}
}

func TestATypoInTheFENKeepsTheDiagram(t *testing.T) {
	p := newSite(t).player()
	page := p.Get("/editor?variant=english&fen=B:W29:B5").Follow("#dark-king").Follow("#flip")
	setUp := func(fen string) *sitetest.Page { return typeFEN(p, page, fen) }
	for _, typed := range []string{"B:W29:B55", "hest", ""} {
		next := setUp(typed).Expect("#board.turned", "")
		equal(t, typed, next.Board("fen")+" "+next.Tap("d4").Board("fen"), "B:W29:B5 B:W29:B5,K18")
	}
	equal(t, "the typo", setUp("B:W29:B55").Expect("#status", "55").Field("fen"), "B:W29:B55")
	equal(t, "the way back", setUp("W:W30:B6").Follow("#restore").Board("fen"), "B:W29:B5")
}

func TestTheSideThatBeginsHasTheMoveUnlessAnotherIsChosen(t *testing.T) {
	p := newSite(t).player()
	fresh := p.Get("/editor")
	for name, c := range map[string]struct {
		page *sitetest.Page
		want string
	}{
		"the start":           {fresh, "dark"},
		"a diagram":           {fresh.Follow("#clear").Tap("c3"), "dark"},
		"light chosen":        {fresh.Follow("#turn-light").Follow("#clear").Tap("c3"), "light"},
		"a typed FEN":         {typeFEN(p, fresh, "W:W29:B5"), "light"},
		"a typo":              {typeFEN(p, fresh, "W:W99"), "dark"},
		"back from the board": {fresh.Follow("#clear").Tap("c3").Follow("#to-board").Follow("#to-editor"), "dark"},
		"back in Danish":      {fresh.Follow("#english").Follow("#danish").Expect("#turn-light[aria-current]", ""), "dark"},
	} {
		equal(t, name, c.page.Follow("#english").Expect("#english[aria-current]", "").Position().Turn().String(), c.want)
	}
}

func TestABadTapInTheEditorIsABadRequest(t *testing.T) {
	equal(t, "status", newSite(t).player().Post("/editor", "square=zz").Expect("#status", "square").Status, http.StatusBadRequest)
}
