package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/review"
	"dam/internal/testkit/gametest"
)

// blunderReview returns the path of a game whose first move gives a man away.
func blunderReview(t *testing.T) string {
	t.Helper()
	h := gametest.History(t, game.Danish, "W:W21,22,24,31:B1,2,3,15", "c3-d4 e5xc3 g3-h4")
	return "/review/" + review.Subject{Sheet: match.Sheet{History: h}}.Link()
}

func TestReviewFromAFinishedGame(t *testing.T) {
	b := openTab(t)
	b.visit("/daily/2026-01-03")
	b.playOut(b.tapSquare)
	b.tap(control("review"))
	b.await(`#review:not(:has(#progress)) .moments [aria-current]`)

	b.press(kb.Home)
	b.await(`#board[data-ply="0"]`)
	b.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight)
	b.await(`#board[data-ply="3"]`)
	b.tap("#step-1")
	b.await(`#board[data-ply="2"]`)
	b.tap(`#sheet [href="?ply=5"]`)
	b.until(`location.search === "?ply=5"`)
}

func TestPunishmentAndSecondTry(t *testing.T) {
	b := openTab(t)
	b.visit(blunderReview(t))
	b.awaitText("#status", "slå én brik")
	b.tap(control("played"))
	b.awaitText("#status", "(2 af 2)")
	b.tap(control("retry"))
	b.awaitText("#status", "end den røde pil. Det er kun træning. Pilen viser c3-d4")
	b.await("#play[data-htmx-powered]")
	b.tap(square("e1"))
	b.tap(square("d2"))
	b.awaitText("#status", "Ja, det var et godt træk")
}

func TestReviewWithoutJavaScript(t *testing.T) {
	b := openTab(t)
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.visit(blunderReview(t))
	b.awaitText("#moments", "Brøler: 1. c3-d4")
}
