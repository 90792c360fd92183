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

	b.net.latency.Store(int64(150 * time.Millisecond))
	b.move("g1 h2 h2") // the double tap must not wipe the explanation away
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
	b.move("b2 d4")
	b.await("#next")
	b.tap("#next")
	b.awaitText("#about", "2 af 2")

	time.Sleep(time.Second) // sooner, it would be taken for the end of a slow double tap
	b.tap(control("solution"))
	b.await(`#h4 .light`)
	b.tap(control("retry"))
	b.await(`#board[data-state="turn"]`)
	b.move("g3 f4")
	b.awaitText("#status", "Du skal slå")
	b.move("f2 h4")
	b.await(`#earned [data-stars="2"]`)
}
