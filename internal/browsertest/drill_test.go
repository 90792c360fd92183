package browsertest

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestALessonOnABadLine(t *testing.T) {
	b := openTab(t)
	b.visit("/learn/trading")
	b.expect(inView, "#status, #board, #choices > button")

	b.net.latency.Store(int64(700 * time.Millisecond))
	// The double tap must not wipe the explanation away, however long it waits for its turn.
	eval[bool](b, `for (const id of ["g1", "h2", "h2"]) document.getElementById(id).click(); true`)
	b.awaitText("#status", "Med det træk får du ikke byttet")
	b.until(`document.querySelector('[data-mark~="last"] .dark') && !document.querySelector('[data-action="onward"]')`)
	b.tap(control("retry"))
	b.await(`#board[data-state="turn"]`)

	b.net.down.Store(true)
	b.move("c3 d4")
	b.await("#trouble:not([hidden])")
	b.net.down.Store(false)
	b.awaitText("#status", "Du skal slå")
	b.net.latency.Store(0)
	b.do(chromedp.Reload())
	b.move("b2")
	b.expect(`document.querySelector('#b2[aria-label$="valgt"]') && document.querySelector('#d4[aria-label$="muligt træk"]')`)
	b.move("d4")
	b.await("#next")
	b.tap("#next")
	b.awaitText("#about", "2 af 2")

	time.Sleep(time.Second) // sooner and on the same spot, it would be taken for the end of a slow double tap
	b.tap(control("solution"))
	b.awaitText("#status", "træk 1 af 3")
	// Two quick taps are two steps, and one too many does nothing.
	eval[bool](b, `for (let i = 0; i < 3; i++) document.getElementById("step-2").click(); true`)
	b.await(`#h4 .light`)
	b.tap(control("retry"))
	b.await(`#board[data-state="turn"]`)
	// A quick player's next move is no double tap.
	eval[bool](b, `for (const id of ["g3", "f4", "f2"]) document.getElementById(id).click(); true`)
	b.awaitText("#status", "Du skal slå")
	b.move("h4")
	b.await(`#earned [data-stars="2"]`)
}

func TestThePlayerStepsThroughASolution(t *testing.T) {
	b := openTab(t)
	b.visit("/puzzles/2ec3b4f2")
	b.tap(control("solution"))
	b.awaitText("#status", "træk 1 af 3")
	b.expect(inView, "#status, #board, #choices > *")
	b.press(kb.ArrowRight)
	b.awaitText("#status", "træk 2 af 3")
	b.do(chromedp.Reload())
	b.tap(control("back"))
	b.awaitText("#status", "træk 1 af 3")
	b.press(kb.ArrowLeft)
	b.awaitText("#status", "før trækket")

	// Prøv igen does not wait for a step that is on its way.
	b.net.latency.Store(int64(300 * time.Millisecond))
	eval[bool](b, `for (const action of ["onward", "retry"]) document.querySelector("[data-action=" + action + "]").click(); true`)
	b.await(`#board[data-state="turn"]`)
	b.net.latency.Store(0)
}

func TestOnlyTheFirstReplyPlaysByItself(t *testing.T) {
	b := openTab(t)
	b.visit("/puzzles/2ec3b4f2")
	b.move("f4 e5")
	b.awaitText("#status", "· computerens svar")
	time.Sleep(1500 * time.Millisecond) // in which a next move would have come
	b.expect(`document.getElementById("status").textContent.includes("· computerens svar")`)
	b.tap(control("onward"))
	b.until(`/så sker dette|sådan ender det/.test(document.getElementById("status").textContent)`)
}

func TestTipWorksAsSoonAsAPuzzleIsThere(t *testing.T) {
	b := openTab(t)
	b.visit("/puzzles")
	b.tap(control("hint"))
	b.await(`[data-mark~="hint"]`)
}

func TestANoticeGoesWithTheNextGoodTap(t *testing.T) {
	b := openTab(t)
	skipALanding := func() {
		b.move("d2 h6")
		b.awaitText("#status .notice", "ét spring ad gangen")
		b.move("f4")
		b.until(`!document.querySelector("#status .notice") && document.querySelector('#h6[aria-label$="muligt træk"]')`)
	}
	const arrowShows = `getComputedStyle(document.querySelector(".advised")).display !== "none"`
	b.visit("/analysis?fen=W:Wd2:Be3,g5,b8")
	b.expect(arrowShows)
	skipALanding()
	b.expect("!(" + arrowShows + ")") // it would cover the dot

	b.visit("/learn/early-shots?variant=danish")
	b.move("e3 d4")
	b.awaitText("#status", "Du skal slå")
	time.Sleep(time.Second) // sooner, a stray tap would be taken for the end of a double tap
	skipALanding()
}
