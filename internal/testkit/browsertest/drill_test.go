package browsertest

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestALessonOnABadLine(t *testing.T) {
	b := openTab(t)
	b.visit("/learn/trading")
	b.expect(inView, "#status, #board, #choices > button")

	b.net.latency.Store(int64(700 * time.Millisecond))
	// The double tap must not wipe the explanation away, however long it waits for its turn.
	eval[bool](b, `for (const id of ["g1", "h2", "h2"]) document.getElementById(id).click(); true`)
	b.awaitText("#status", "Sådan får du ikke byttet")
	b.until(`document.querySelector('[data-mark~="last"] .dark') && !document.getElementById("onward")`)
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
	b.await(`#h4 .light`)
	b.tap(control("retry"))
	b.await(`#board[data-state="turn"]`)
	// A quick player's next move is no double tap.
	eval[bool](b, `for (const id of ["g3", "f4", "f2"]) document.getElementById(id).click(); true`)
	b.awaitText("#status", "Du skal slå")
	b.move("h4")
	b.await(`#earned [data-stars="2"]`)
}

func TestTipWorksAsSoonAsAPuzzleIsThere(t *testing.T) {
	b := openTab(t)
	b.visit("/puzzles")
	b.tap(control("hint"))
	b.await(`[data-mark~="hint"]`)
}
