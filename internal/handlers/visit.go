package handlers

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"sync"

	"dam/internal/daily"
	"dam/internal/handlers/cookies"
	"dam/internal/handlers/view"
	"dam/internal/i18n"
	"dam/internal/play"

	"github.com/labstack/echo/v4"
)

// The cookies. Each can be lost or damaged without harm to the others.
const (
	gameCookie     = "dam_game"
	dailyCookie    = "dam_daily"
	practiceCookie = "dam_practice"
	recordCookie   = "dam_record"
)

var cookieNames = []string{gameCookie, dailyCookie, practiceCookie, recordCookie}

// visit is one request from a player.
type visit struct {
	*server
	c     echo.Context
	words *i18n.Words
	jar   *cookies.Jar
	// notices are sentences to show with the answer.
	notices []string
	record  *play.Record // nil until loadRecord
}

func (s *server) newVisit(c echo.Context) *visit {
	jar := s.Cookies.Open(c.Response(), c.Request(), s.Now(), c.Scheme() == "https")
	words, _ := chooseLanguage(c)
	return &visit{server: s, c: c, words: words, jar: jar}
}

// visit adapts a handler to Echo.
func (s *server) visit(handle func(*visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		v := s.newVisit(c)
		if !v.wantsFragment() {
			v.jar.Renew(cookieNames...)
			v.rememberLanguage()
		}
		return handle(v)
	}
}

func (v *visit) ctx() context.Context { return v.c.Request().Context() }

// wantsFragment reports whether HTMX sent the request.
func (v *visit) wantsFragment() bool { return v.c.Request().Header.Get("HX-Request") == "true" }

func (v *visit) field(name string) string { return v.c.Request().PostFormValue(name) }

func (v *visit) badField(name string) error {
	return &view.FieldError{Field: name, Value: v.field(name)}
}

func (v *visit) notify(key string) { v.notices = append(v.notices, v.words.T(key)) }

// explain turns an error of the player's into a notice, and returns the status
// to answer with. Any other error comes back.
func (v *visit) explain(err error) (status int, _ error) {
	if err == nil {
		return http.StatusOK, nil
	}
	text, ok := view.Explain(v.words, err)
	if !ok {
		return 0, err
	}
	v.notices = append(v.notices, text)
	return statusOf(err), nil
}

// frame returns the frame of a page, whose words begin with "page." and its name.
func (v *visit) frame(name string, args ...any) view.Frame {
	f := view.Frame{
		Words: v.words, Section: name, Origin: v.origin(), Address: url.URL{Path: "/"},
		Title: v.words.T("page."+name, args...), Description: v.words.T("page." + name + ".description"),
	}
	if r := v.c.Request(); r.Method != http.MethodPost && v.c.Path() != "" {
		f.Address = *r.URL
	}
	return f
}

func (v *visit) today() daily.Day { return daily.Today(v.Now()) }

// origin returns the site's address as the player knows it, for links that leave the page.
func (v *visit) origin() string { return v.c.Scheme() + "://" + v.c.Request().Host }

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render answers with a template.
func (v *visit) render(status int, name string, model any) error {
	page, _ := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(page)
	page.Reset()
	if err := view.Render(page, v.words, name, model); err != nil {
		return err
	}
	return v.send(status, echo.MIMETextHTMLCharsetUTF8, page.Bytes())
}

// fragment answers with a part of a page. The script draws only what has this
// header, and so never an error page, not even a proxy's.
func (v *visit) fragment(status int, name string, model any) error {
	v.c.Response().Header().Set("Dam-Fragment", name)
	return v.render(status, name, model)
}

// send answers, and stores the cookies that changed.
func (v *visit) send(status int, contentType string, body []byte) error {
	if err := v.jar.Save(); err != nil {
		return err
	}
	return v.c.Blob(status, contentType, body)
}

// redirect sends the browser on, and stores the cookies that changed.
func (v *visit) redirect(path string) error {
	if err := v.jar.Save(); err != nil {
		return err
	}
	if v.wantsFragment() {
		v.c.Response().Header().Set("HX-Redirect", path)
		return v.c.NoContent(http.StatusOK)
	}
	return v.c.Redirect(http.StatusSeeOther, path)
}

// load decodes a cookie. If it is damaged, the player is told so.
func load[T any](v *visit, name string, decode func([]byte) (T, error)) (value T, err error) {
	payload, err := v.jar.Get(name)
	if err == nil {
		value, err = decode(payload)
	}
	if err != nil && !errors.Is(err, cookies.ErrMissing) {
		v.notify("damaged." + name)
	}
	return value, err
}

// loadRecord returns the player's record. After changing it, call saveRecord.
func (v *visit) loadRecord() *play.Record {
	if v.record == nil {
		var err error
		if v.record, err = load(v, recordCookie, play.DecodeRecord); err != nil {
			v.record = &play.Record{}
			if !errors.Is(err, cookies.ErrMissing) {
				v.saveRecord() // or the notice would come back for ever
			}
		}
	}
	return v.record
}

func (v *visit) saveRecord() { v.jar.Set(recordCookie, v.record.Encode()) }
