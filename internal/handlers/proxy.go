package handlers

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"
)

// addressBehind believes X-Forwarded-For from these proxies alone. By itself Echo trusts every private address.
func addressBehind(proxies []netip.Prefix) echo.IPExtractor {
	options := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, p := range proxies {
		options = append(options, echo.TrustIPRange(&net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}))
	}
	return echo.ExtractIPFromXFFHeader(options...)
}

// scheme is the one that the browser uses. Anybody is believed who says HTTPS,
// since a lie makes only the liar's own cookies and links stricter.
func scheme(r *http.Request) string {
	if r.TLS != nil || proxySaysHTTPS(r.Header) || browserShowsHTTPS(r) {
		return "https"
	}
	return "http"
}

// Each proxy of a chain may add a value, so these look among them all.
var httpsSigns = map[string]*regexp.Regexp{
	"Forwarded":            regexp.MustCompile(`(?i)\bproto="?https\b`),
	"X-Forwarded-Proto":    regexp.MustCompile(`(?i)\bhttps\b`),
	"X-Forwarded-Protocol": regexp.MustCompile(`(?i)\bhttps\b`),
	"X-Url-Scheme":         regexp.MustCompile(`(?i)\bhttps\b`),
	"X-Forwarded-Ssl":      regexp.MustCompile(`(?i)\bon\b`),
}

func proxySaysHTTPS(h http.Header) bool {
	for name, sign := range httpsSigns {
		if sign.MatchString(strings.Join(h[name], ",")) {
			return true
		}
	}
	return false
}

// browserShowsHTTPS sees through a proxy that says nothing.
func browserShowsHTTPS(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); r.Method == http.MethodPost && strings.HasPrefix(origin, "http") {
		return strings.HasPrefix(origin, "https://") // a post from another site is refused
	}
	// Browsers send Sec-Fetch-Site only over HTTPS, and to their own machine.
	return strings.HasPrefix(r.Referer(), "https://"+r.Host+"/") || r.Header.Get("Sec-Fetch-Site") != "" && isSiteName(r.Host)
}

// isSiteName reports false for an address, and for a name that can be the browser's own machine.
func isSiteName(host string) bool {
	name := strings.TrimSuffix((&url.URL{Host: host}).Hostname(), ".")
	_, notAddress := netip.ParseAddr(name)
	return notAddress != nil && strings.Contains(name, ".") && !strings.HasSuffix(name, ".localhost")
}
