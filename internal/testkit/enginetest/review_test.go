//go:build unix

package enginetest

import (
	"fmt"
	"time"

	"dam/internal/match"
	"dam/internal/review"
	"dam/internal/testkit/gametest"
)

// repeatDelay is about the time between the presses of a key that is held down.
const repeatDelay = 30 * time.Millisecond

// WebKit throws once a page has called replaceState 100 times in 10 seconds. A
// busy machine may not draw that many positions, which lets a fault pass but
// never fails a sound page.
func heldKeysInAReview(b *tab) {
	const plies, forward, back = 40, 130, 25
	subject := review.Subject{Sheet: match.Sheet{History: gametest.LongGame(b.t, plies)}}
	b.visit("/review/" + subject.Link() + "?ply=0")
	b.awaitPly(0)

	must(b.t, b.browser.perform(keystrokes(arrowRight, forward, repeatDelay)))
	must(b.t, b.browser.perform(keystrokes(arrowLeft, back, repeatDelay)))
	b.awaitPly(plies - back)
}

// awaitPly waits until both the board and the address show a ply.
func (b *tab) awaitPly(ply int) {
	b.t.Helper()
	b.await(fmt.Sprintf(`#board[data-ply="%d"]`, ply))
	b.until(`new URLSearchParams(location.search).get("ply") === "%d"`, ply)
}
