package handlers

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/fair"
	"dam/internal/handlers/cookies"
	"dam/internal/handlers/view"
	"dam/internal/i18n"
	"dam/internal/play"
	"dam/internal/player"
	"dam/internal/review"
)

// cookieNames are the signed cookies, the dearest first. Each can be lost or damaged without harm to the others.
var cookieNames = []string{player.RecordCookie, play.FreeCookie, daily.Cookie, review.PracticeCookie}

// request is one request from a player, and the ways to answer it.
type request struct {
	c         echo.Context
	words     *i18n.Words
	player    *player.Player
	id        player.ID // empty until there is something to keep under it
	allowance allowance
	today     calendar.Day
	jar       *cookies.Jar
	site      *site
}

type handler func(*request) error

func (s *site) newRequest(c echo.Context) *request {
	now := s.now()
	jar := s.signer.Open(c.Response(), c.Request(), cookieNames, now, c.Scheme() == "https")
	r := &request{c: c, jar: jar, site: s, today: calendar.Today(now)}
	r.allowance = allowance{s.clientOf(c), r}
	r.words, _ = r.chooseLanguage()
	r.player = player.New(jar, r)
	if jar.IsCrowdedBy(player.RecordCookie) {
		r.player.MergeRecord()
	}
	if jar.IsCrowdedBy(daily.Cookie) {
		daily.Merge(r.player)
	}
	return r
}

// adapt makes a handler one of Echo's.
func (s *site) adapt(handle handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := s.newRequest(c)
		if r.readID(); !r.wantsFragment() {
			r.jar.Renew()
			if elsewhere := r.rememberLanguage(); elsewhere != "" {
				return r.redirect(elsewhere)
			}
		}
		return handle(r)
	}
}

// adaptStream is like adapt for an answer that stays open, and so sets no cookie.
func (s *site) adaptStream(handle handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := s.newRequest(c)
		done, ok := r.allowance.client.OpenStream()
		defer done()
		if !ok {
			return echo.ErrTooManyRequests
		}
		r.readID()
		return handle(r)
	}
}

// ctx says whom the request's work is for.
func (r *request) ctx() context.Context {
	return fair.With(r.c.Request().Context(), fair.Asker{Address: r.allowance.client.Address(), Player: string(r.id)})
}

// wantsFragment reports whether HTMX sent the request.
func (r *request) wantsFragment() bool { return r.c.Request().Header.Get("Hx-Request") == "true" }

// isNavigation reports whether a browser is loading a page, which Back or a reload may ask for again.
func (r *request) isNavigation() bool {
	return !r.wantsFragment() && strings.HasPrefix(r.c.Request().Header.Get("Accept"), "text/html")
}

// showsSelection reports whether the script has drawn the selection that it sends, and has nothing else to draw.
func (r *request) showsSelection() bool { return r.wantsFragment() && r.form().get("shown") == "1" }

// query returns the fields in the address.
func (r *request) query() form { return form(r.c.QueryParams()) }

// form returns the fields of a POST.
func (r *request) form() form { return form(r.c.Request().PostForm) }

// origin returns the site's address as the player knows it, for links that leave the page.
func (r *request) origin() string { return r.c.Scheme() + "://" + r.c.Request().Host }

// frame returns the frame of a page, whose words begin with "page." and its name.
func (r *request) frame(name string, args ...any) view.Frame {
	f := view.Frame{
		Words: r.words, Section: name, Origin: r.origin(), Address: url.URL{Path: "/"},
		Title: r.words.T("page."+name, args...), Description: r.words.T("page." + name + ".description"),
	}
	if asked := r.c.Request(); asked.Method != http.MethodPost && r.c.Path() != "" {
		f.Address = *asked.URL
	}
	return f
}

// keepUnlisted asks crawlers to leave out an answer whose address is a secret.
func (r *request) keepUnlisted() { r.c.Response().Header().Set("X-Robots-Tag", "noindex, nofollow") }

// didRead reports whether a read of the database worked, and logs it if not.
func (r *request) didRead(err error) bool {
	if err != nil {
		r.site.log.ErrorContext(r.ctx(), "cannot read the database", "error", err)
	}
	return err == nil
}

// render answers with HTML.
func (r *request) render(status int, content templ.Component) error {
	page := templ.GetBuffer()
	defer templ.ReleaseBuffer(page)
	if err := content.Render(r.ctx(), page); err != nil {
		return err
	}
	return r.send(status, echo.MIMETextHTMLCharsetUTF8, page.Bytes())
}

// fragmentHeader marks the answers that the script takes. So it never draws an error page, not even a proxy's.
const fragmentHeader = "Dam-Fragment"

// fragment answers with a part of a page.
func (r *request) fragment(status int, name string, content templ.Component) error {
	r.c.Response().Header().Set(fragmentHeader, name)
	return r.render(status, content)
}

// acknowledge tells the script that its page is right as it is, and stores the cookies that changed.
func (r *request) acknowledge() error {
	if err := r.jar.Save(); err != nil {
		return err
	}
	r.c.Response().Header().Set(fragmentHeader, "none")
	return r.c.NoContent(http.StatusNoContent)
}

// send answers, and stores the cookies that changed.
func (r *request) send(status int, contentType string, body []byte) error {
	if err := r.jar.Save(); err != nil {
		return err
	}
	if r.c.Request().Method == http.MethodPost && !r.wantsFragment() {
		// Going back to a POST's page that was not stored ends on the browser's error page.
		r.c.Response().Header().Set("Cache-Control", "private, no-cache")
	}
	return r.c.Blob(status, contentType, body)
}

// redirect sends the browser on, and stores the cookies that changed.
func (r *request) redirect(path string) error {
	if err := r.jar.Save(); err != nil {
		return err
	}
	if r.wantsFragment() {
		r.c.Response().Header().Set("HX-Redirect", path)
		return r.c.NoContent(http.StatusOK)
	}
	return r.c.Redirect(http.StatusSeeOther, path)
}
