package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/lesson"
	"dam/internal/puzzle"
	"dam/internal/testkit/gametest"
	"dam/internal/testkit/sitetest"
	"dam/internal/wire"
)

// followHints solves what is on the board by the arrows.
func followHints(page *sitetest.Page) *sitetest.Page {
	for page.Board("state") == "turn" {
		page = page.Do("hint")
		for _, path := range page.Position().Paths() {
			if strings.HasSuffix(page.Read("#status"), " "+path.Notation(page.Position().Variant())+".") {
				page = page.Play(path)
				break
			}
		}
	}
	return page
}

func TestTheWholeCourseCanBeFollowedWithoutAScript(t *testing.T) {
	s := newSite(t)
	s.config.Engine = sitetest.WholeEngine()
	s.restart()
	for _, c := range []struct {
		variant game.Variant
		lang    string
	}{{game.Danish, "da"}, {game.English, "en"}} {
		p := s.player()
		page := p.Get("/learn?variant=" + c.variant.String() + "&lang=" + c.lang).Follow("#next")
		for _, l := range lesson.All(c.variant) {
			equal(t, "lesson", page.URL.Path, "/learn/"+l.Name)
			for range l.Boards {
				page = followHints(page)
				equal(t, l.Name, page.Board("state"), "solved")
				page = page.Follow("#next")
			}
		}
		equal(t, "the step after the last lesson", page.URL.Path, "/puzzles")
		equal(t, "lessons with no star", p.Get("/learn?variant="+c.variant.String()).Find(`[data-stars="0"]`).Length(), 0)
	}
}

func TestAWrongMoveInALessonIsShownExplainedAndTriedAgain(t *testing.T) {
	p := newSite(t).player()
	first := p.Get("/learn/safety")
	wrong := first.Tap("d4 e5").Expect("#status", "Så kan computeren slå én brik")
	equal(t, "state", wrong.Board("state"), "failed")
	equal(t, "the answer", wrong.Follow(onward).Marked("last"), "f6 d4")
	equal(t, "after a double tap", wrong.Tap("e5").Board("state"), "failed")
	equal(t, "after a tap on the piece", wrong.Tap("d4").Marked("selected"), "d4")

	again := wrong.Do("retry")
	equal(t, "the board", again.Board("fen"), first.Board("fen"))
	again.Tap("a1").Expect("#status", "Feltet er tomt")
	again.Tap("d4 c5").Follow("#next").Tap("b2 c3").Follow("#next").Tap("d2 c3").Expect(`#earned [data-stars="2"]`, "").Expect("#status", "Du fik 2 af 3 stjerner")
	p.Get("/learn").Expect(`[href^="/learn/safety"] [data-stars="2"]`, "")
}

func TestALessonsWordsFollowTheMoves(t *testing.T) {
	s := newSite(t)
	s.config.Engine = sitetest.WholeEngine()
	s.restart()
	for _, c := range []struct {
		lesson     string
		board      int
		taps, want string
	}{
		{"sacrifice", 0, "c3 d4", "Slå nu så mange, du kan."},
		{"sacrifice", 0, "e3 d4", "Du giver én brik, men kan ikke slå nok bagefter."},
		{"moving", 1, "e3 d4", "Fortsæt mod stjernen."},
		{"backwards", 2, "e5 g7", "Med det træk vinder du ikke nok brikker."},
		{"last-piece", 0, "c5 e7", "Nu kan du vinde med ét træk."},
		{"last-piece", 1, "d2 e3", "Du kan stadig vinde."},
		{"kings", 0, "a7 b6", "Så kan computeren slå én brik og holde remis."},
		{"first-position", 0, "f4 g5", "Så kan computeren slå to brikker, og du har ingen tilbage."},
	} {
		s.player().Get("/learn/"+c.lesson+"?try="+drill.Try{Round: c.board}.Link()).Tap(c.taps).Expect("#status", c.want)
	}
}

func TestAWrongMoveIsNotCountedLikeATryAndPointsOnOnlyToWhatIsLeft(t *testing.T) {
	page := newSite(t).player().Get("/learn/avoid-traps?variant=english").Tap("a3 b4").Expect("#status", "Ikke helt · dit træk").Expect("#status", "Se hvordan")
	page.Follow("#step-2").Expect("#status", "Ikke helt · computerens svar")
	equal(t, "an invitation at the end", strings.Contains(toTheEnd(page).Expect("#status", "sådan ender det").Read("#status"), "Se hvordan"), false)
}

func TestAnEndingRefusesTheMoveThatRepetitionWouldDraw(t *testing.T) {
	s := newSite(t)
	page := s.player().Get("/learn/last-piece?variant=english&try=" + drill.Try{Round: 2}.Link())
	for _, move := range []string{"d6 c7", "c7 b6", "b6 a7", "a7 b6"} {
		page = page.Tap(move).Expect("#status", "Du kan stadig vinde")
	}
	refused := page.Tap("b6 a7").Expect("#status", "gentage stillingen tre gange")
	equal(t, "state", refused.Board("state"), "failed")
	equal(t, "after following the hints", followHints(refused.Do("retry")).Board("state"), "solved")
}

func TestStarsKeepTheirBestMoveWithTheRecordAndGoWithIt(t *testing.T) {
	s := newSite(t)
	p := s.player()
	p.Get("/").Expect("#help", "Ny i dam?")
	trade := func(page *sitetest.Page) {
		page.Tap("c3 d4 b2 d4").Follow("#next").Tap("g3 f4 f2 h4").Expect("#status", "Lektionen er klaret")
	}
	page := p.Get("/learn/trading")
	equal(t, "a player before there is anything to keep", s.idOf(p), "")
	trade(page)
	trade(p.Get("/learn/trading").Do("solution").Do("retry"))
	equal(t, "the first visit's link", p.Get("/").Has("#aside-link"), false)

	moved := s.player()
	link(p, moved)
	equal(t, "lessons with three stars", moved.Get("/learn").Find(`[data-stars="3"]`).Length(), 1)
	equal(t, "under other rules with the same lesson", moved.Get("/learn?variant=italian").Find(`[data-stars="3"]`).Length(), 1)
	equal(t, "under rules without it", moved.Get("/learn?variant=house-110").Has(`[data-stars="3"]`), false)
	p.Post("/stats/reset", "confirm=1")
	equal(t, "after deleting", moved.Get("/learn").Has(`[data-stars="3"]`), false)
}

func TestBadAddressesInLaerNameTheCause(t *testing.T) {
	p := newSite(t).player()
	for path, want := range map[string]struct {
		status int
		text   string
	}{
		"/learn/juggling":                    {http.StatusNotFound, "findes ikke"},
		"/learn/sacrifice?variant=house-110": {http.StatusNotFound, "findes ikke"},
		"/learn/moving?try=AQAA":             {http.StatusNotFound, "ufuldstændigt"},
		"/learn?variant=turkish":             {http.StatusBadRequest, "turkish"},
		"/puzzles?theme=%3Cb%3E":             {http.StatusBadRequest, "<b>"},
		"/puzzles/nothing":                   {http.StatusNotFound, "findes ikke"},
		"/mistakes/0123":                     {http.StatusNotFound, "findes ikke"},
		"/daily/2031-01-01/puzzle":           {http.StatusNotFound, "findes ikke"},
	} {
		equal(t, path, p.Get(path).Expect("main", want.text).Status, want.status)
	}
}

// The fuzzer gets past the checksum by having one made for its bytes.
func FuzzTries(f *testing.F) {
	s := newSite(f)
	paths := []string{"/learn/sacrifice", "/learn/last-piece", "/puzzles/" + string(puzzle.All(game.Danish)[1].ID())}
	for i, path := range paths {
		for _, action := range []string{"hint", "solution"} {
			f.Add(uint8(i), gametest.LinkBytes(f, s.player().Get(path).Do(action).URL.Query().Get("try")), "square=d4&held=c3")
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte, form string) {
		s.tb = t
		s.log.Reset()
		address := paths[int(which)%len(paths)] + "?try=" + wire.Writer(data).Link()
		for _, page := range []*sitetest.Page{s.player().Get(address), s.player().Post(address, form), s.player().Post(address, "do=solution")} {
			if page.Status == http.StatusInternalServerError {
				t.Error(&s.log)
			}
		}
	})
}
