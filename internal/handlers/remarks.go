package handlers

import (
	"net/url"

	"dam/internal/handlers/view"
	"dam/internal/play"
)

// A form that is sent without the script is answered with a redirect, so that
// neither Back nor a reload sends it again. What there is to say or ask goes in
// the address, together with the moment of the game that it holds for.

// withRemarks returns the address of a place's page, with what it should say and ask.
func withRemarks(page string, out play.Outcome, notices []view.Notice, sent form) string {
	query := url.Values{}
	for _, notice := range notices {
		query.Add("say", notice.Key)
		query["about"] = notice.Args // only the last has any
	}
	if q := out.Question; q != nil {
		query.Set("ask", string(q.Topic))
		for _, field := range sent.choiceFields() {
			query.Set(field.Name, field.Value)
		}
	}
	if len(query) == 0 {
		return page
	}
	query.Set("at", out.Game.Match.Moment())
	return page + "?" + query.Encode()
}

// remarks reads what [withRemarks] wrote, unless the game has moved on.
func (f form) remarks(g *play.Game) (notices []view.Notice, topic play.Topic) {
	if f.get("at") != g.Match.Moment() {
		return nil, ""
	}
	for i, key := range f["say"] {
		notice := view.Notice{Key: key}
		if i == len(f["say"])-1 {
			notice.Args = f["about"]
		}
		if notice.IsKnown() {
			notices = append(notices, notice)
		}
	}
	return notices, play.Topic(f.get("ask"))
}
