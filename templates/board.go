package templates

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/i18n"
)

// buttonSquares is the inside of a board that takes taps.
func buttonSquares(w *i18n.Words, b *view.Board) templ.Component {
	return direct(func(m markup) {
		for i := range b.Squares {
			s := &b.Squares[i]
			m.raw(`<button name="square" id="`, s.Name, `" value="`, s.Name, `" aria-label="`)
			m.spoken(w, s)
			m.raw(`"`)
			m.square(s)
			m.raw("</button>")
		}
		m.lines(b.Lines)
	})
}

// pictureSquares is the inside of a board that is only looked at.
func pictureSquares(b *view.Board) templ.Component {
	return direct(func(m markup) {
		for i := range b.Squares {
			if m.raw("<span"); b.Named {
				m.optional("id", b.Squares[i].Name)
			}
			m.square(&b.Squares[i])
			m.raw("</span>")
		}
		m.lines(b.Lines)
	})
}

// spoken writes what a screen reader calls a square, such as "c3, lys dam, kan slå".
func (m markup) spoken(w *i18n.Words, s *view.Square) {
	say := func(text string) { m.raw(", "); m.text(text) }
	if m.raw(s.Name); s.Number != 0 {
		m.raw(" (", strconv.Itoa(s.Number), ")")
	}
	say(w.T("square." + cmp.Or(s.Piece, "empty")))
	if s.Jumped {
		say(w.T("square.jumped"))
	}
	for mark := range strings.FieldsSeq(s.Marks) {
		say(w.T("mark." + mark))
	}
}

// square ends a square's opening tag, and writes its piece.
func (m markup) square(s *view.Square) {
	m.optional("data-mark", s.Marks)
	m.optional("data-taken", s.Taken)
	switch m.raw(">"); {
	case s.Jumped:
		m.raw(`<i class="piece `, s.Piece, ` jumped"></i>`)
	case s.Piece != "":
		m.raw(`<i class="piece `, s.Piece, `"></i>`)
	}
}

func (m markup) lines(lines []view.Line) {
	for _, line := range lines {
		m.raw(`<svg class="line `, line.Kind, `" viewBox="0 0 80 80" aria-hidden="true"><polyline points="`, line.Points, `"/>`)
		if line.Head != "" {
			m.raw(`<polygon points="`, line.Head, `"/>`)
		}
		m.raw("</svg>")
	}
}

// men is a row of captured pieces.
func men(side game.Side, n int) templ.Component {
	return direct(func(m markup) {
		for range n {
			m.raw(`<i class="piece `, side.String(), ` man"></i>`)
		}
	})
}

// moveRows is the inside of a game's list of moves.
func moveRows(list view.MoveList) templ.Component {
	return direct(func(m markup) {
		for _, row := range list.Rows {
			m.raw("<li><span>", row[0].Text, "</span> <span>", row[1].Text, "</span> </li>")
		}
	})
}
