//go:build unix

package enginetest

import (
	"encoding/json"
	"fmt"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
	"dam/internal/testkit/wait"
)

// awaitTurn waits until it is the player's move in a position.
func (b *tab) awaitTurn(fen string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`#board[data-state="turn"][data-fen=%q]`, fen))
}

// awaitReplyTo waits for a position that the computer can have reached after
// this first move, so that a wrong move does not pass for the right one.
func (b *tab) awaitReplyTo(opening string) {
	b.t.Helper()
	after := gametest.History(b.t, game.Danish, "", opening).Position()
	var replies []string
	for _, m := range after.AppendMoves(nil) {
		replies = append(replies, after.Play(m).FEN())
	}
	list, err := json.Marshal(replies)
	must(b.t, err)
	b.until(`%s.includes(document.querySelector("#board[data-state=turn]").dataset.fen)`, list)
}

// tapOpening plays c3-d4, and waits for the computer's reply.
func (b *tab) tapOpening() {
	b.t.Helper()
	b.tap(square("c3"))
	b.await(square("c3") + `[data-mark~="selected"]`)
	b.await(square("d4") + `[data-mark~="target"]`)
	b.tap(square("d4"))
	b.awaitReplyTo("c3-d4")
}

func tapDragUndoReload(b *tab) {
	b.visit("/")
	b.tapOpening()

	b.tap(`[data-action="undo"]`)
	b.awaitTurn(game.Start(game.Danish).FEN())

	b.drag(square("g3"), square("h4"))
	b.awaitReplyTo("g3-h4")

	played := eval[string](b, `document.getElementById("board").dataset.fen`)
	b.reload()
	b.awaitTurn(played)
}

func moveWithoutRequestSubmit(b *tab) {
	b.visit("/")
	b.tapOpening()
}

func keysWithoutTabbing(b *tab) {
	b.visit("/")
	// This press may move the cursor, or only show it.
	b.press(arrowUp)
	b.await("#board :focus")
	b.walkTo("c3")
	b.press(enter)
	b.await(square("c3") + `[data-mark~="selected"]`)
	b.walkTo("d4")
	b.press(enter)
	b.awaitReplyTo("c3-d4")
}

// cursor returns the square that has the focus.
func (b *tab) cursor() string {
	b.t.Helper()
	return eval[string](b, `document.querySelector("#board :focus").getAttribute("value")`)
}

// walkTo takes the cursor to a square, with White at the bottom.
func (b *tab) walkTo(goal string) {
	b.t.Helper()
	wait.Until(b.t, "the cursor is on "+goal, func() bool {
		at := b.cursor()
		switch {
		case at == goal:
			return true
		case at[0] < goal[0]:
			b.press(arrowRight)
		case at[0] > goal[0]:
			b.press(arrowLeft)
		case at[1] < goal[1]:
			b.press(arrowUp)
		default:
			b.press(arrowDown)
		}
		b.await(`#board :focus:not([value="` + at + `"])`)
		return false
	})
}
