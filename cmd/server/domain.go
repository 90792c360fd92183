package main

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"golang.org/x/net/idna"
)

// domain is the site's name, as browsers send it: in lower case, and with letters such as ø encoded. It is a [cli.Value].
type domain string

func (d *domain) Set(text string) error {
	name, err := idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true)).ToASCII(strings.TrimSuffix(text, "."))
	if _, notAddress := netip.ParseAddr(name); text != "" && (err != nil || notAddress == nil || !strings.Contains(name, ".")) {
		return errors.New("it is not a name such as dam.example.org")
	}
	*d = domain(name)
	return nil
}

func (d *domain) Get() any       { return *d }
func (d *domain) String() string { return string(*d) }

// is reports whether a host, with or without a port, has this name.
func (d *domain) is(host string) bool {
	return strings.EqualFold(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."), string(*d))
}

// only refuses requests for other names.
func (d *domain) only(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !d.is(r.Host) {
			http.Error(w, "This server has another name.", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// toHTTPS answers plain HTTP. Of the site it serves only a health check that comes by address, as a supervisor's does.
func (d *domain) toHTTPS(site http.Handler) http.Handler {
	redirect := d.only(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		to := url.URL{Scheme: "https", Host: string(*d), Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
	}))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/healthz" && !d.is(r.Host) {
			site.ServeHTTP(w, r)
		} else {
			redirect.ServeHTTP(w, r)
		}
	})
}
