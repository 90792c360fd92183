package handlers_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestHTTPSIsSeenThroughAProxyThatIsNotListed(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct {
		host, header string
		isHTTPS      bool
	}{
		{"dam.example", "X-Forwarded-Proto: https", true},
		{"dam.example", "X-Forwarded-Proto: https, http", true},
		{"dam.example", `Forwarded: for=192.0.2.9;Proto="https"`, true},
		{"dam.example", "X-Forwarded-Ssl: on", true},
		{"dam.example", "Sec-Fetch-Site: none", true},
		{"192.168.1.5:8443", "Referer: https://192.168.1.5:8443/stats", true},

		{"dam.example", "X-Forwarded-Proto: http", false},
		{"dam.example", "Forwarded: proto=http;host=https.example", false},
		{"dam.example", "Referer: https://dam.example.org/", false},
		{"192.168.1.5:8080", "Upgrade-Insecure-Requests: 1", false},
		{"laptop.local:8080", "Referer: https://mail.example/", false},
		{"localhost:8080", "Sec-Fetch-Site: none", false},
		{"dam.localhost", "Sec-Fetch-Site: none", false},
		{"127.0.0.1:8080", "Sec-Fetch-Site: none", false},
		{"[::1]:8080", "Sec-Fetch-Site: none", false},
	} {
		p, what := s.player(), c.host+" with "+c.header
		p.BaseURL = "http://" + c.host
		if c.isHTTPS {
			p.BaseURL = "https://" + c.host // and the site gets it without TLS
		}
		name, value, _ := strings.Cut(c.header, ": ")
		p.Header.Set(name, value)
		equal(t, what+": Secure", strings.Contains(p.Get("/").Header.Get("Set-Cookie"), "Secure"), c.isHTTPS)

		invitation := p.Post("/friend", "side=light").Body
		equal(t, what+": an https link", strings.Contains(invitation, "https://"+c.host+"/friend/"), c.isHTTPS)
		equal(t, what+": an http link", strings.Contains(invitation, "http://"+c.host+"/friend/"), !c.isHTTPS)
	}
}

func TestAPostsOriginSaysWhetherItIsHTTPS(t *testing.T) {
	s := newSite(t)
	for origin, isHTTPS := range map[string]bool{"https://dam.example": true, "http://dam.example": false} {
		p := s.player()
		p.BaseURL, p.Header = "http://dam.example", http.Header{"Origin": {origin}}
		p.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		cookie, err := http.ParseSetCookie(p.Post("/new", "level=easy").Header.Get("Set-Cookie"))
		equal(t, origin, err == nil && cookie.Secure == isHTTPS, true)
	}
}
