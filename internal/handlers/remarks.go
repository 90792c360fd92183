package handlers

import (
	"errors"
	"net/url"
	"strings"

	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/play"
)

// A form that is sent without the script is answered with a redirect, so that
// neither Back nor a reload sends it again. What there is to say or ask goes in
// the address, together with the moment of the game that it holds for.

// maxEchoedFEN keeps an address within what a proxy takes. No position needs as much.
const maxEchoedFEN = 500

// remarks returns what the page should say and ask. A position that was refused goes back in its field.
func (a answer) remarks(notices []view.Notice) url.Values {
	query := saying(notices)
	if a.Question != nil {
		query.Set("ask", string(a.Question.Topic))
	}
	if _, badFEN := errors.AsType[*game.FENError](a.Problem); a.Question != nil || badFEN && len(a.sent.get("fen")) <= maxEchoedFEN {
		for _, field := range a.sent.choiceFields() {
			query.Set(field.Name, field.Value)
		}
	}
	if len(query) > 0 {
		query.Set("at", a.Game.Match.Moment())
	}
	return query
}

// saying returns a query that [form.notices] reads.
func saying(notices []view.Notice) url.Values {
	query := url.Values{}
	for _, notice := range notices {
		query.Add("say", notice.Key)
		query["about"] = notice.Args // only the last has any
	}
	return query
}

// holding adds a query and a selection to an address that has a query already.
func holding(address string, query url.Values, held play.Selection) string {
	if squares := held.String(); squares != "" {
		query.Set("held", squares)
	}
	return strings.TrimSuffix(address+"&"+query.Encode(), "&")
}

// held reads what [holding] wrote. What is made up counts as left out.
func (f form) held() []game.Square {
	if squares, err := f.squares("held"); err == nil {
		return *squares
	}
	return nil
}

// isFullScreen reports whether the page is to show only the game. Without the script, the address holds that too.
func (r *request) isFullScreen() bool { return r.query().get("full") == "1" }

// keepingFullScreen returns an address that is in full screen if the request is.
func (r *request) keepingFullScreen(path string, query url.Values) string {
	if r.isFullScreen() {
		query.Set("full", "1")
	}
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

// remarks reads what [answer.remarks] wrote, unless the game has moved on.
func (f form) remarks(g *play.Game) (notices []view.Notice, topic play.Topic) {
	if f.get("at") != g.Match.Moment() {
		return nil, ""
	}
	return f.notices(), play.Topic(f.get("ask"))
}

func (f form) notices() (notices []view.Notice) {
	for i, key := range f["say"] {
		notice := view.Notice{Key: key}
		if i == len(f["say"])-1 {
			notice.Args = f["about"]
		}
		if notice.IsKnown() {
			notices = append(notices, notice)
		}
	}
	return notices
}
