package friendpages

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"
	qr "github.com/piglig/go-qr"

	"dam/internal/game"
	"dam/internal/handlers/web"
	"dam/internal/live"
	"dam/internal/play"
	"dam/internal/player"
	"dam/internal/routes"
	"dam/internal/view"
	"dam/internal/view/friendview"
	"dam/templates"
)

// showForm takes a query that fills the form in.
func (h Handlers) showForm(r *web.Request) error { return h.drawForm(r, http.StatusOK, r.Query(), "") }

func (h Handlers) drawForm(r *web.Request, status int, filled web.Form, problem string) error {
	page := friendview.InvitePage{Frame: r.Frame("invite"), Filled: url.Values(filled), Problem: problem, Variant: play.UsualSettings(r.Player).Variant}
	_ = web.Optional(filled, "variant", game.ParseVariant, &page.Variant) // a bad one leaves the usual
	page.Pass = live.NewPass()
	going, err := h.Games.Going(r.Context(), r.Identity.Key())
	r.LogRead(err)
	page.Address.Path, page.Going = routes.Invite, friendview.NewGoing(r.Words, going, r.Identity.Key())
	return r.Page(status, templates.InvitePage(page))
}

func (h Handlers) begin(r *web.Request) error {
	invitation, err := readInvitation(r.Form())
	if notice, refused := view.Explain(err); refused {
		return h.drawForm(r, http.StatusBadRequest, r.Form(), notice.In(r.Words))
	}
	if err := allowGame(r); err != nil {
		return err
	}
	id := cmp.Or(r.Identity.ID(), player.NewID())
	g, err := h.Invitations.Begin(r.Context(), invitation, id)
	if err != nil {
		return err
	}
	r.Identity.Set(id)
	return r.Redirect(routes.Friend.With(g.ID))
}

// qrCode draws the invitation's link.
func (h Handlers) qrCode(r *web.Request) error {
	const scale, quietZone = 1, 4
	g, err := h.look(r)
	if err != nil {
		return err
	}
	code, err := qr.EncodeText(r.Origin()+routes.Friend.With(g.ID), qr.Medium)
	if err != nil {
		return echo.ErrBadRequest.WithInternal(err) // the Host header is too long
	}
	picture, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(scale, quietZone, qr.WithOptimalSVG()))
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, "image/svg+xml", picture)
}

// offerSeat answers a private link. Like any GET it takes no seat, so a chat app's preview is harmless.
func (h Handlers) offerSeat(r *web.Request) error {
	g, err := h.look(r)
	if err != nil {
		return err
	}
	pass := live.Pass(r.Param("pass"))
	role, valid := g.SeatFor(pass)
	switch {
	case !valid:
		return live.WrongPass
	case slices.Contains(g.People[role].Devices, r.Identity.Key()):
		return r.Redirect(routes.Friend.With(g.ID))
	default:
		page := friendview.NewSeatPage(r.Frame("friend"), g, role, pass)
		return r.Page(http.StatusOK, templates.SeatPage(page))
	}
}

func (h Handlers) takeSeat(r *web.Request) error {
	if err := allowGame(r); err != nil {
		return err
	}
	id := cmp.Or(r.Identity.ID(), player.NewID())
	if err := h.Games.Admit(r.Context(), gameID(r), id, live.Pass(r.Param("pass"))); err != nil {
		return err
	}
	r.Identity.Set(id)
	return r.Redirect(routes.Friend.With(gameID(r)))
}
