package handlers_test

import (
	"testing"

	"dam/internal/ai/book"
	"dam/internal/ai/opening"
	"dam/internal/explorer"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/review"
	"dam/internal/routes"
	"dam/internal/testkit/gametest"
	"dam/internal/view"
)

func TestTheExplorerPlaysTheBooksMoves(t *testing.T) {
	s := newSite(t)
	p := s.player()
	page := p.Get("/analysis").Follow("#book").Expect("#explorer", "åbningsbogens skøn").Expect(`#explorer [data-action="book"][data-verdict="best"]`, "Bogens valg")
	equal(t, "moves", page.Find("#explorer button").Length(), 7)
	equal(t, "the engine's lines too", page.Has("#lines"), false)
	page = page.Click(`#explorer [value="c3-d4"]`).Click(`#explorer [value="f6-e5"]`).Expect("#written", "1. c3-d4 f6-e5")
	page = page.Expect(`#explorer [value="d4xf6"]`, "Eneste træk").Follow("#step-1").Expect("#explorer", "f6-e5").Follow("#book")
	equal(t, "a closed book", page.Has("#explorer") || !page.Has("#lines"), false)
	p.Get("/analysis?variant=english&book=1").Tap("f6 e5").Expect(`#explorer [value="c3-d4"]`, "Single Corner").Expect("#opening", "Old Faithful")
	equal(t, "a book under other rules", p.Get("/analysis?variant=russian&book=1").Has("#book, #explorer, #book-end"), false)
	p.Get("/analysis?book=1&fen="+doubleJump).Expect("#book-end", "står ikke i åbningsbogen").Expect("#lines", "")

	p.Get("/analysis?book=1&lang=en").Expect("#book", "Hide book").Expect("#explorer", "Book’s choice")
}

func TestTheArrowShowsTheBooksFirstMoveWhileTheBookIsOpen(t *testing.T) {
	p := newSite(t).player()
	for _, first := range game.Start(game.Danish).Paths() {
		page := p.Get("/analysis?book=1").Play(first)
		at, want := page.Position(), view.Board{Variant: game.Danish}
		want.Arrow("advised", at.PathOf(book.Of(game.Danish).Moves(at)[0].Move))
		equal(t, "the arrow after "+first.String(), page.Find(".advised polyline").AttrOr("points", ""), want.Lines[0].Points)
	}
	equal(t, "an arrow that is turned off", p.Get("/analysis?book=1&arrow=0").Has(".advised"), false)
	p.Get("/analysis?book=1&fen="+doubleJump).Expect(".advised", "").Expect("#arrow", "")
}

func TestTheExplorerSaysWhereTheBookEnds(t *testing.T) {
	page := newSite(t).player().Get("/analysis?book=1")
	for page.Has("#explorer") {
		page = page.Click("#explorer button:last-child")
	}
	page.Expect("#book-end", "Åbningsbogen slutter her.").Expect("#lines", "").Follow("#step-1").Expect("#explorer", "")
}

func TestTheExplorerWorksWhileTheDatabaseIsDown(t *testing.T) {
	s := newSite(t)
	s.config.Store.Close()
	page := s.player().Get("/analysis?book=1").Expect("#explorer", "Bogens valg").Expect("#explorer", "kan ikke hentes")
	page.Click(`#explorer [value="c3-d4"]`).Expect("#written", "1. c3-d4").Expect(`#explorer [value="f6-e5"]`, "f6-e5")
}

func TestABallotBetweenFriendsCountsOnceAndOutlastsItsPlayer(t *testing.T) {
	s := newSite(t)
	h := opening.DrawLevel(game.English, 0)
	move := h.Position().Paths()[0]
	results := `#explorer [value="` + move.String() + `"] small`
	one, other := s.player(), s.player()
	for range explorer.Batch {
		host, guest := meet(one, other, "side=light&variant=english&fen="+h.Position().FEN())
		host.Play(move)
		asked := guest.Reload().Do("resign")
		asked.Do("confirm")
		asked.Do("confirm") // its answer was lost
	}
	board := "/analysis?book=1&variant=english&fen=" + h.Position().FEN()
	s.player().Get(board).Expect(results, "10 partier: 100 % vundet")

	one.Get("/stats/reset").Do("confirm")
	s.player().Get(board).Expect(results, "10 partier: 100 % vundet")
	one.Get("/privacy").Expect("main", "heller ikke når du sletter alt dit eget")
}

func TestTheExplorerCountsEachGameOnceAndShowsOnlyBatches(t *testing.T) {
	s := newSite(t)
	p, visitor := s.player(), s.player()
	const first = `#explorer [value="c3-d4"]`

	host, guest := s.friends()
	host.Tap("c3 d4")
	guest.Reload().Tap("b6 a5").Do("resign", "confirm").Do("rematch")
	p.Post("/friend", "side=both").Tap("c3 d4").Do("resign", "confirm")
	p.Post("/new", "level=easy").Tap("c3 d4").Do("resign", "confirm").Do("undo").Do("resign", "confirm")
	for range explorer.Batch - 2 {
		equal(t, "results before a batch is full", visitor.Get("/analysis?book=1").Has(first+" small"), false)
		p.Post("/new", "level=easy").Tap("c3 d4").Do("resign", "confirm")
	}
	visitor.Get("/analysis?book=1").Expect(first, "10 partier: 10 % vundet, 0 % remis, 90 % tabt")
}

func TestMesterPlaysFromTheBook(t *testing.T) {
	start, playable := game.Start(game.Danish), map[game.Position]bool{}
	for seed := range uint64(100) {
		m, _ := book.Of(game.Danish).Choose(start, seed)
		playable[start.Play(m.Move)] = true
	}
	p, played := newSite(t).player(), map[game.Position]bool{}
	for games := 0; len(played) < min(len(playable), 2); games++ {
		page := p.Post("/new", "level=master&side=dark&confirm=1")
		if page.Board("state") == "thinking" {
			page = page.Do("reply")
		}
		if played[page.Position()] = true; !playable[page.Position()] || games == 40 {
			t.Fatalf("game %d begins with %s", games, page.Board("fen"))
		}
	}
}

func TestTheReviewSaysWhereTheBookEnds(t *testing.T) {
	p, h := newSite(t).player(), gametest.RandomGame(gametest.Rand(1), game.Start(game.Danish), 30)
	reach, _ := book.Of(game.Danish).Reach(h)
	address := func(h *game.History, given int) string {
		return routes.Review.With(review.Subject{Sheet: match.Sheet{History: h, Given: given}}.Link())
	}
	page := p.Get(address(h, 0)).Expect("#left-book a", pdn.Notation(h.At(reach), h.Moves()[reach])).Expect("#left-book a", "slutter efter").Follow("#left-book a")
	equal(t, "the position", page.Board("fen"), h.At(reach+1).FEN())
	p.Get(address(h.Slice(opening.Plies, h.Len()), 0)).Expect("#left-book .notation", pdn.Notation(h.At(reach), h.Moves()[reach]))
	for name, path := range map[string]string{
		"never left": address(h.Slice(0, reach), 0), "set up": address(h.Slice(reach+1, h.Len()), 0), "given": address(h, reach+1),
	} {
		equal(t, name, p.Get(path).Has("#left-book"), false)
	}
}
