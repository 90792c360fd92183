// Package https serves a public site under one name, with a certificate that it gets and renews.
package https

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"golang.org/x/net/idna"

	"dam/internal/routes"
)

// Domain is the site's name, as browsers send it: in lower case, and with letters such as ø encoded. It is a [flag.Getter].
type Domain string

// Set takes a name as it is typed. The empty one is none.
func (d *Domain) Set(text string) error {
	name, err := idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true)).ToASCII(strings.TrimSuffix(text, "."))
	_, notAddress := netip.ParseAddr(name)
	if text != "" && (err != nil || notAddress == nil || !strings.Contains(name, ".")) {
		return errors.New("it is not a name such as dam.example.org")
	}
	*d = Domain(name)
	return nil
}

// Get returns the name.
func (d *Domain) Get() any { return *d }

func (d *Domain) String() string { return string(*d) }

// is reports whether a host, with or without a port, has this name.
func (d *Domain) is(host string) bool {
	return strings.EqualFold(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."), string(*d))
}

// Only refuses requests for other names.
func (d *Domain) Only(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !d.is(r.Host) {
			http.Error(w, "This server has another name.", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// toHTTPS answers plain HTTP. Of the site it serves only a health check that comes by address, as a supervisor's does.
func (d *Domain) toHTTPS(site http.Handler) http.Handler {
	redirect := d.Only(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		to := url.URL{Scheme: "https", Host: string(*d), Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
	}))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == routes.Health && !d.is(r.Host) {
			site.ServeHTTP(w, r)
		} else {
			redirect.ServeHTTP(w, r)
		}
	})
}
