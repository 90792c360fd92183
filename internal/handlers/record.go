package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"dam/internal/daily"
	"dam/internal/handlers/view"
	"dam/internal/player"
	"dam/internal/wire"
	"dam/templates"
)

// previewRecord answers a link that carries a record, and changes nothing.
func previewRecord(r *request) error {
	code := codeIn(r.query().get("code"))
	page := view.ReplaceRecordPage{Frame: r.frame("move"), Code: code, Present: view.NewRecord(r.words, r.player.Record(), r.today)}
	page.Unlisted = true
	incoming, err := player.ParseCode(code)
	if err != nil {
		if page.Problem = r.words.T("move.unreadable"); errors.Is(err, wire.ErrLater) {
			page.Problem = r.words.T("move.later")
		}
		return r.render(http.StatusBadRequest, templates.MoveRecordPage(page))
	}
	page.Incoming = view.NewRecord(r.words, incoming.Record, r.today)
	return r.render(http.StatusOK, templates.MoveRecordPage(page))
}

// codeIn takes a code as it is pasted: alone or in its link, and perhaps broken over lines.
func codeIn(pasted string) string {
	pasted = strings.Join(strings.Fields(pasted), "")
	if link, err := url.Parse(pasted); err == nil && link.Query().Has("code") {
		return link.Query().Get("code")
	}
	return pasted
}

func moveRecord(r *request) error {
	code := codeIn(r.form().get("code"))
	incoming, err := player.ParseCode(code)
	if err != nil || r.form().get("confirm") != "1" {
		return r.redirect("/stats/move?code=" + url.QueryEscape(code))
	}
	if incoming.ID != "" {
		if r.id != "" {
			from, to := r.id.Key(), incoming.ID.Key()
			if err := cmp.Or(r.site.friends.Follow(r.ctx(), from, to), r.site.store.MoveSignatures(r.ctx(), from, to)); err != nil {
				return err
			}
		}
		r.setID(incoming.ID)
	}
	return replaceRecord(r, incoming.Record, "moved")
}

func askToReset(r *request) error {
	page := view.ReplaceRecordPage{Frame: r.frame("reset"), Present: view.NewRecord(r.words, r.player.Record(), r.today)}
	page.Unlisted = true
	return r.render(http.StatusOK, templates.ResetRecordPage(page))
}

func resetRecord(r *request) error {
	if r.form().get("confirm") != "1" {
		return r.redirect("/stats/reset")
	}
	if r.id != "" {
		if err := errors.Join(r.site.friends.Forget(r.ctx(), r.id.Key()), r.site.store.Forget(r.ctx(), r.id)); err != nil {
			r.site.log.ErrorContext(r.ctx(), "cannot delete a player", "error", err)
			return replaceRecord(r, &player.Record{}, "reset-in-part") // the ID stays, for another try
		}
		r.setID("")
	}
	return replaceRecord(r, &player.Record{}, "reset")
}

// replaceRecord ends on Statistik, which says what was done.
func replaceRecord(r *request, with *player.Record, done string) error {
	r.player.ReplaceRecord(with)
	daily.Reconcile(r.player)
	return r.redirect("/stats?done=" + done)
}
