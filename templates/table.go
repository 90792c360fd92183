package templates

import (
	"cmp"
	"strings"

	"github.com/a-h/templ"

	"dam/internal/handlers/view"
	"dam/internal/i18n"
)

// seat is a player's name, and the pieces that they have taken.
func seat(w *i18n.Words, p view.Player) templ.Component {
	return direct(func(m markup) {
		m.raw(`<p class="`, strings.TrimSpace(p.Side.String()+" "+p.Class), `"><b>`)
		m.text(p.Name)
		if m.raw("</b> "); p.Presence != "" {
			m.raw(`<span id="presence" class="`, p.Presence, `">`)
			m.text(w.T("presence." + p.Presence))
			m.raw("</span>")
		}
		if m.text(p.Note); p.Taken > 0 {
			m.raw(`<span class="taken" role="img" aria-label="`)
			m.text(p.TakenLabel)
			m.raw(`">`)
			for range p.Taken {
				m.raw(`<i class="piece `, p.Side.Other().String(), ` man"></i>`)
			}
			m.raw("</span>")
		}
		m.raw("</p>")
	})
}

// controls is a row of buttons. Those that are named get an id, so that the focus stays with them across a swap.
func controls(all []view.Control, named bool) templ.Component {
	return direct(func(m markup) {
		for _, c := range all {
			tag := "button"
			if c.URL != "" {
				tag = "a"
				m.raw(`<a class="button" href="`, templ.EscapeString(c.URL), `" rel="nofollow"`)
			} else {
				m.raw(`<button name="do" value="`, cmp.Or(string(c.Do), c.Name), `"`)
				m.optional("formaction", templ.EscapeString(c.FormAction))
			}
			if m.optional("data-action", c.Name); named && c.URL == "" {
				m.optional("id", c.Name)
			}
			switch m.optional("aria-pressed", c.Pressed); {
			case c.Idle:
				m.raw(` class="idle"`)
			case c.Name == "cancel":
				m.raw(" autofocus")
			}
			m.raw(">")
			m.text(c.Label)
			m.raw("</", tag, ">")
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
