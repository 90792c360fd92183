package handlers_test

import "testing"

func TestRepeatedRequestPlaysNothingMore(t *testing.T) {
	selected := newSite(t).askingForReplies().Get("/").Tap("c3")
	moved := selected.Tap("d4")
	again := selected.Tap("d4")
	equal(t, "double tap", again.Board("fen"), moved.Board("fen"))
	equal(t, "notice", again.Has(".notice"), false)

	replied := moved.Do("reply")
	equal(t, "repeated reply", moved.Do("reply").Board("fen"), replied.Board("fen"))
	equal(t, "late tap", moved.Tap("e3").Marked("selected"), "")
}

func TestSameRequestGetsTheSameReply(t *testing.T) {
	p := newSite(t).askingForReplies()
	thinking := p.Get("/").Tap("c3 d4")
	cookie, want := p.Cookie("dam_game"), thinking.Do("reply").Board("fen")
	for range 10 {
		p.SetCookie("dam_game", cookie)
		equal(t, "reply", thinking.Do("reply").Board("fen"), want)
	}
}

func TestQueuedTapsArriveWithOldFields(t *testing.T) {
	p := newSite(t).askingForReplies()
	p.Post("/new", "fen="+doubleJump)
	drawn := p.Get("/")
	tapShown(p, drawn, "", "c3")
	tapShown(p, drawn, "c3", "e5")
	equal(t, "three taps", tapShown(p, drawn, "c3-e5", "g7").Board("state"), "thinking")
	equal(t, "queued undo", drawn.Do("undo").Board("fen"), doubleJump)
}

func TestStaleTabIsRefreshedAndTold(t *testing.T) {
	p := newSite(t).askingForReplies()
	first, second := p.Get("/"), p.Get("/")
	fen := first.Tap("c3 d4").Do("reply").Board("fen")
	for _, button := range []string{`[value="a3"]`, `[data-action="undo"]`, `[data-action="resign"]`} {
		page := second.Click(button).Expect("#status", "ændret i et andet vindue")
		equal(t, button, page.Board("fen")+page.Marked("selected"), fen)
	}
	equal(t, "once refreshed", second.Tap("a3").Do("undo").Board("fen"), startFEN)
}

func TestTabDoesNotMoveAnotherTabsSelection(t *testing.T) {
	p := newSite(t).scripted()
	first := p.Get("/").Tap("c3")
	p.Get("/").Tap("e3")
	first.Tap("d4").Expect(".moves", "c3-d4")
}

func TestOldQuestionCannotDiscardANewerGame(t *testing.T) {
	p := newSite(t).player()
	p.Get("/").Tap("c3 d4")
	asked := p.Post("/new", "level=hard")
	fen := p.Post("/new", "confirm=1").Tap("g3 h4").Board("fen")
	equal(t, "position", asked.Do("confirm").Board("fen"), fen)
}

func TestTapThatNamesItsSelectionNeedsNoTapBeforeIt(t *testing.T) {
	p := newSite(t).scripted()
	action, fields := p.Get("/").Tap("c3").Form(`[value="d4"]`)
	fields.Set("from", "e3")
	p.Post(action, fields.Encode()).Expect(".moves", "e3-d4")
}
