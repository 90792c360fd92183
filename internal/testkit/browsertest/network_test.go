package browsertest

import (
	"net/http"
	"testing"
	"time"
)

func TestTapsShowAtOnceAndArriveInOrderOnASlowLine(t *testing.T) {
	b := openTab(t)
	b.setUp(doubleJump)
	b.net.latency.Store(int64(300 * time.Millisecond))
	// All of this is one task in the page, so no answer can have come in between.
	b.expect(`[
		["c3", '#c3[data-mark~="selected"]'], ["c3", '#e5[data-mark~="target"]'],
		["e5", "#d4 .jumped"], ["g7", "#g7 .light"],
	].every(([square, shown]) => {
		document.getElementById(square).click();
		return document.querySelector(shown);
	})`)
	eval[bool](b, `window.steady = true; new MutationObserver(() => {
		window.steady &&= Boolean(document.querySelector("#g7 .light"));
	}).observe(document.getElementById("board"), {subtree: true, childList: true}); true`)
	b.awaitText("#status", "Computeren spillede")
	b.expect("window.steady")

	b.setUp(doubleJump)
	for _, selector := range []string{square("c3"), square("e5"), control("undo"), square("c3")} {
		b.tap(selector)
	}
	b.awaitPlayer()
	b.expect(`document.querySelector('#c3[data-mark~="selected"] .piece') && !document.querySelector(".jumped")`)

	b.tap(square("e5"))
	b.tap(square("g7"))
	b.awaitText("#status", "Computeren spillede")
	eval[bool](b, `for (const id of ["undo", "c3", "e5"]) document.getElementById(id).click(); true`)
	b.awaitText("#status", "Slå videre")
}

func TestDroppedConnection(t *testing.T) {
	b := openTab(t)
	b.visit("/")
	b.tap(square("c3"))
	b.awaitPlayer()

	b.net.down.Store(true)
	b.tap(square("d4"))
	b.awaitText("#trouble:not([hidden])", "Ingen forbindelse")
	b.await(`#board[data-state="turn"] #c3 .piece`)

	b.net.down.Store(false)
	b.await("#trouble[hidden]")
	b.tap(square("d4"))
	b.awaitText("#status", "Computeren spillede")
}

func TestReplyIsAskedForAgainAfterAFailure(t *testing.T) {
	b := openTab(t)
	b.visit("/")
	b.net.latency.Store(int64(200 * time.Millisecond))
	b.tap(square("c3"))
	b.awaitPlayer()
	b.tap(square("d4"))
	b.awaitText(".moves", "c3-d4")

	b.net.refuse.Store(http.StatusBadGateway)
	b.tap(control("hint"))
	b.awaitText("#trouble:not([hidden])", "Serveren svarer ikke")
	b.net.refuse.Store(http.StatusServiceUnavailable)
	b.tap("#retry")
	b.awaitText("#trouble:not([hidden])", "mange spillere")
	b.net.refuse.Store(0)
	b.await(`#table:has(#trouble[hidden]) #board[data-state="turn"]`)
	b.expect(`!document.body.textContent.includes("a proxy's page")`)
}

func TestGoingBackShowsTheGameAsItStands(t *testing.T) {
	b := openTab(t)
	b.visit("/")
	b.visit("/stats")
	b.visit("/?again")
	b.tap(square("c3"))
	b.tap(square("d4"))
	b.awaitText("#status", "Computeren spillede")
	fen := b.board("fen")
	eval[bool](b, "history.go(-2); true")
	b.until(`location.search === "" && document.getElementById("board").dataset.fen === %q`, fen)
}
