package load

import (
	"html"
	"net/url"
	"strconv"
	"strings"
)

// page is an answer's HTML. A real parser would take more CPU than the server does.
type page string

// after returns what stands between a text and the next quote.
func (p page) after(text string) string {
	_, rest, _ := strings.Cut(string(p), text)
	value, _, _ := strings.Cut(rest, `"`)
	return value
}

func (p page) state() string { return p.after(`data-state="`) }
func (p page) fen() string   { return p.after(`data-fen="`) }

func (p page) version() int {
	version, _ := strconv.Atoi(p.after(`name="version" value="`))
	return version
}

// form returns what pressing a button of the game's form sends.
func (p page) form(name, value string) url.Values {
	form := url.Values{name: {value}}
	for _, hidden := range [...]string{"game", "at", "held", "page", "version", "pass"} {
		if _, rest, found := strings.Cut(string(p), `name="`+hidden+`" value="`); found {
			form.Set(hidden, page(rest).after(""))
		}
	}
	return form
}

// link returns where the link with an id leads, or "" if there is none.
func (p page) link(id string) string {
	_, rest, _ := strings.Cut(string(p), `id="`+id+`"`)
	return html.UnescapeString(page(rest).after(`href="`))
}

// action returns where the form of a lesson or puzzle goes.
func (p page) action() string { return html.UnescapeString(p.after(`method="post" action="`)) }
