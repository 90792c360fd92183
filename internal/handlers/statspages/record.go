package statspages

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"dam/internal/handlers/web"
	"dam/internal/player"
	"dam/internal/routes"
	"dam/internal/stats"
	"dam/internal/view/statsview"
	"dam/internal/wire"
	"dam/templates"
)

// previewRecord answers a link that carries a record, and changes nothing.
func previewRecord(r *web.Request) error {
	code := codeIn(r.Query().Get("code"))
	page := statsview.ReplaceRecordPage{Frame: r.Frame("move"), Code: code, Present: statsview.NewRecord(r.Words, r.Player.Record(), r.Today)}
	page.Unlisted = true
	incoming, err := player.ParseCode(code)
	if err != nil {
		page.Problem = r.Words.T("move.unreadable")
		if errors.Is(err, wire.ErrLater) {
			page.Problem = r.Words.T("move.later")
		}
		return r.Page(http.StatusBadRequest, templates.MoveRecordPage(page))
	}
	page.Incoming = statsview.NewRecord(r.Words, incoming.Record, r.Today)
	return r.Page(http.StatusOK, templates.MoveRecordPage(page))
}

// codeIn takes a code as it is pasted: alone or in its link, and perhaps broken over lines.
func codeIn(pasted string) string {
	pasted = strings.Join(strings.Fields(pasted), "")
	if link, err := url.Parse(pasted); err == nil && link.Query().Has("code") {
		return link.Query().Get("code")
	}
	return pasted
}

func (h Handlers) moveRecord(r *web.Request) error {
	code := codeIn(r.Form().Get("code"))
	incoming, err := player.ParseCode(code)
	if err != nil || r.Form().Get("confirm") != "1" {
		return r.Redirect(routes.Query(routes.MoveRecord, routes.Field("code", code)))
	}
	if incoming.ID != "" {
		if err := h.Stats.Move(r.Context(), r.Identity.Key(), incoming.ID.Key()); err != nil {
			return err
		}
		r.Identity.Set(incoming.ID)
	}
	return replaceRecord(r, incoming.Record, "moved")
}

func askToReset(r *web.Request) error {
	page := statsview.ReplaceRecordPage{Frame: r.Frame("reset"), Present: statsview.NewRecord(r.Words, r.Player.Record(), r.Today)}
	page.Unlisted = true
	return r.Page(http.StatusOK, templates.ResetRecordPage(page))
}

func (h Handlers) resetRecord(r *web.Request) error {
	if r.Form().Get("confirm") != "1" {
		return r.Redirect(routes.ResetRecord)
	}
	if r.Identity.ID() != "" {
		if err := h.Stats.Delete(r.Context(), r.Identity.ID()); err != nil {
			r.Log.ErrorContext(r.Context(), "cannot delete a player", "error", err)
			return replaceRecord(r, &player.Record{}, "reset-in-part") // the ID stays, for another try
		}
		r.Identity.Set("")
	}
	return replaceRecord(r, &player.Record{}, "reset")
}

// replaceRecord ends on Statistik, which says what was done.
func replaceRecord(r *web.Request, with *player.Record, done string) error {
	stats.ReplaceRecord(r.Player, with)
	return r.Redirect(routes.Query(routes.Stats, routes.Field("done", done)))
}
