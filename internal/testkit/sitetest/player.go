// Package sitetest plays on the site as a visitor does, through its forms and
// with a cookie jar, for tests.
package sitetest

import (
	"context"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"dam/internal/i18n"
	"dam/internal/testkit/wait"

	"github.com/PuerkitoBio/goquery"
)

// Player is one browser.
type Player struct {
	tb      testing.TB
	BaseURL string
	Client  *http.Client
	// Header is sent with every request.
	Header http.Header
	// Script makes the player send its forms as HTMX does.
	Script bool
}

// NewPlayer returns a browser with no cookies and no JavaScript.
func NewPlayer(tb testing.TB, baseURL string) *Player {
	tb.Helper()
	jar, err := cookiejar.New(nil)
	if err != nil {
		tb.Fatal(err)
	}
	return &Player{tb: tb, BaseURL: baseURL, Client: &http.Client{Jar: jar}, Header: http.Header{}}
}

// Direct is a transport that calls a handler, with no network between.
type Direct func(http.ResponseWriter, *http.Request)

// RoundTrip implements [http.RoundTripper].
func (d Direct) RoundTrip(r *http.Request) (*http.Response, error) {
	received := httptest.NewRequestWithContext(r.Context(), r.Method, r.URL.RequestURI(), r.Body)
	received.Host, received.Header, received.ContentLength = r.URL.Host, r.Header, r.ContentLength
	recorder := httptest.NewRecorder()
	d(recorder, received)
	response := recorder.Result()
	response.Request = r
	return response, nil
}

// Get loads a whole page.
func (p *Player) Get(path string) *Page {
	p.tb.Helper()
	return p.Send(http.MethodGet, path, "", "")
}

// Await loads a page again and again, until it has what a selector finds.
func (p *Player) Await(path, selector string) (page *Page) {
	p.tb.Helper()
	wait.Until(p.tb, path+" has "+selector, func() bool {
		page = p.Get(path)
		return page.Has(selector)
	})
	return page
}

// Post sends fields written as a query, such as "level=hard&confirm=1".
func (p *Player) Post(path, fields string) *Page {
	p.tb.Helper()
	return p.Send(http.MethodPost, path, "application/x-www-form-urlencoded", fields)
}

// Send makes any request, and follows redirects.
func (p *Player) Send(method, path, contentType, body string) *Page {
	p.tb.Helper()
	page, err := p.try(method, path, contentType, body)
	if err != nil {
		p.tb.Fatal(err)
	}
	if _, key, found := strings.Cut(page.Body, i18n.Missing); found {
		p.tb.Errorf("%s %s: the catalogue lacks %.40s", method, path, key)
	}
	return page
}

func (p *Player) try(method, path, contentType, body string) (*Page, error) {
	ctx, cancel := context.WithTimeout(p.tb.Context(), wait.Limit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, p.BaseURL+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = p.Header.Clone()
	if method == http.MethodPost {
		request.Header.Set("Content-Type", contentType)
		if p.Script {
			request.Header.Set("HX-Request", "true")
		}
	}
	response, err := p.Client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(string(text)))
	return &Page{doc, p, response.Request.Method, response.Request.URL, response.StatusCode, response.Header, string(text)}, err
}

// Cookie returns the copies of a cookie as a request's header has them, or "" if there are none.
func (p *Player) Cookie(name string) string {
	var copies []string
	for _, cookie := range p.copies(name) {
		copies = append(copies, cookie.String())
	}
	return strings.Join(copies, "; ")
}

// SetCookie replaces all copies of a cookie: by what [Player.Cookie] returned,
// or else by a value under the cookie's own name, as version 1 stored it.
func (p *Player) SetCookie(name, value string) {
	for _, cookie := range p.copies(name) {
		p.Client.Jar.SetCookies(p.root(), []*http.Cookie{{Name: cookie.Name, Path: "/", MaxAge: -1}})
	}
	cookies, err := http.ParseCookie(value)
	if err != nil || !strings.HasPrefix(value, name) {
		cookies = []*http.Cookie{{Name: name, Value: value}}
	}
	p.Client.Jar.SetCookies(p.root(), cookies)
}

func (p *Player) copies(name string) []*http.Cookie {
	return slices.DeleteFunc(p.Client.Jar.Cookies(p.root()), func(c *http.Cookie) bool {
		return c.Name != name && !strings.HasPrefix(c.Name, name+".")
	})
}

// Delay runs a request whose answer is slow to come, and returns the function that lets its cookies arrive.
func (p *Player) Delay(request func() *Page) (arrive func()) {
	jar := p.Client.Jar
	held := &heldJar{CookieJar: jar}
	p.Client.Jar = held
	request()
	p.Client.Jar = jar
	return func() { jar.SetCookies(p.root(), held.cookies) }
}

type heldJar struct {
	http.CookieJar
	cookies []*http.Cookie
}

func (j *heldJar) SetCookies(_ *url.URL, cookies []*http.Cookie) {
	j.cookies = append(j.cookies, cookies...)
}

func (p *Player) root() *url.URL {
	root, err := url.Parse(p.BaseURL)
	if err != nil {
		p.tb.Fatal(err)
	}
	return root
}
