package templates

import (
	"cmp"
	"strings"

	"github.com/a-h/templ"

	"dam/internal/handlers/view"
	"dam/internal/i18n"
)

func fields(hidden []view.Field) templ.Component {
	return direct(func(m markup) {
		for _, field := range hidden {
			m.raw(`<input type="hidden" name="`, templ.EscapeString(field.Name), `" value="`, templ.EscapeString(field.Value), `">`)
		}
	})
}

// status is the words above the board.
func status(g *view.Game) templ.Component {
	return direct(func(m markup) {
		s := &g.Status
		m.raw(`<div id="status" class="status" data-tone="`, g.Hooks.State, `"><p><strong>`)
		m.text(s.Headline)
		if m.raw("</strong> <span"); s.IsNotice {
			m.raw(` class="notice"`)
		}
		m.raw(">", templ.EscapeString(s.Detail), "</span> ")
		if s.Spoken != "" {
			m.raw(`<span class="unseen">`, templ.EscapeString(s.Spoken), "</span> ")
		}
		if s.Answers != nil {
			m.raw(`<span class="answers">`)
			m.controls(s.Answers, true)
			m.raw("</span>")
		}
		m.raw("</p></div>")
	})
}

func chip(c view.Chip) templ.Component {
	return direct(func(m markup) {
		text, note := templ.EscapeString(c.Text), templ.EscapeString(c.Note)
		if c.URL == "" {
			m.raw(`<p class="chip"><b>`, text, "</b> ", note, "</p>")
		} else {
			m.raw(`<a id="chip" class="chip" href="`, templ.EscapeString(c.URL), `" rel="nofollow"><b>`, text, "</b> <span>", note, "</span></a>")
		}
	})
}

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
	return direct(func(m markup) { m.controls(all, named) })
}

func (m markup) controls(all []view.Control, named bool) {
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
		case c.Name == "cancel" && !named: // over the board
			m.raw(" autofocus")
		}
		m.raw(">")
		m.text(c.Label)
		m.raw("</", tag, ">")
	}
}

// moveRows is the inside of a game's list of moves.
func moveRows(list view.MoveList) templ.Component {
	return direct(func(m markup) {
		for _, row := range list.Rows {
			m.raw("<li><span>", row[0].Text, "</span> <span>", row[1].Text, "</span> </li>")
		}
	})
}
