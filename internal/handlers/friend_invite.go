package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"
	qr "github.com/piglig/go-qr"

	"dam/internal/friend"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/internal/player"
	"dam/templates"
)

// showForm answers GET /friend, whose query can fill the form in.
func (h friends) showForm(r *request) error { return h.drawForm(r, http.StatusOK, r.query(), "") }

func (friends) drawForm(r *request, status int, filled form, problem string) error {
	page := view.InvitePage{Frame: r.frame("invite"), Filled: url.Values(filled), Problem: problem, Variant: play.UsualSettings(r.player).Variant}
	_ = optional(filled, "variant", game.ParseVariant, &page.Variant) // a bad one leaves the usual
	page.Pass = friend.NewPass()
	page.Address.Path, page.Going = "/friend", view.NewGoing(r.words, goingGames(r), r.id.Key())
	return r.render(status, templates.InvitePage(page))
}

// begin answers POST /friend.
func (h friends) begin(r *request) error {
	invitation, err := r.form().invitation()
	if notice, refused := view.Explain(err); refused {
		return h.drawForm(r, http.StatusBadRequest, r.form(), notice.In(r.words))
	}
	if err := r.allowance.invite(); err != nil {
		return err
	}
	id := cmp.Or(r.id, player.NewID())
	g, err := h.games.Begin(r.ctx(), invitation, id)
	if err != nil {
		return err
	}
	r.setID(id)
	return r.redirect(view.FriendURL(g.ID))
}

// qrCode draws the invitation's link.
func (h friends) qrCode(r *request) error {
	const scale, quietZone = 1, 4
	g, err := h.games.Look(r.ctx(), friendID(r))
	if err != nil {
		return err
	}
	code, err := qr.EncodeText(r.origin()+view.FriendURL(g.ID), qr.Medium)
	if err != nil {
		return echo.ErrBadRequest.WithInternal(err) // the Host header is too long
	}
	picture, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(scale, quietZone, qr.WithOptimalSVG()))
	if err != nil {
		return err
	}
	return r.send(http.StatusOK, contentTypes[".svg"], picture)
}

// offerSeat answers a private link. Like any GET it takes no seat, so a chat app's preview is harmless.
func (h friends) offerSeat(r *request) error {
	g, err := h.games.Look(r.ctx(), friendID(r))
	if err != nil {
		return err
	}
	pass := friend.Pass(r.c.Param("pass"))
	role, valid := g.SeatFor(pass)
	switch {
	case !valid:
		return friend.WrongPass
	case slices.Contains(g.People[role].Devices, r.id.Key()):
		return r.redirect(view.FriendURL(g.ID))
	default:
		page := view.NewSeatPage(r.frame("friend"), g, role, pass)
		return r.render(http.StatusOK, templates.SeatPage(page))
	}
}

func (h friends) takeSeat(r *request) error {
	if err := r.allowance.invite(); err != nil {
		return err
	}
	id := cmp.Or(r.id, player.NewID())
	if err := h.games.Admit(r.ctx(), friendID(r), id, friend.Pass(r.c.Param("pass"))); err != nil {
		return err
	}
	r.setID(id)
	return r.redirect(view.FriendURL(friendID(r)))
}
