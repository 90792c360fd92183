// Package acmetest runs Pebble, a certificate authority for tests, on loopback.
package acmetest

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// Authority is a running Pebble.
type Authority struct {
	Directory string
	// Env makes a Go program trust this authority's own HTTPS, and nobody else's.
	Env []string
	// Roots verifies the certificates that it issues.
	Roots *x509.CertPool
	Close func()
}

// Start returns an authority that takes every name to be 127.0.0.1, and validates it at the ports of two addresses.
func Start(tb testing.TB, httpAddr, httpsAddr string) *Authority {
	tb.Helper()
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		tb.Skip("a program here cannot be told whom to trust through its environment")
	}
	// Pebble would otherwise dawdle and refuse at random. Unlike tb.Setenv, this lets tests run in parallel.
	must(tb, os.Setenv("PEBBLE_VA_NOSLEEP", "1"))      //nolint:usetesting // See above.
	must(tb, os.Setenv("PEBBLE_WFE_NONCEREJECT", "0")) //nolint:usetesting // See above.

	port := func(addr string) int { return int(netip.MustParseAddrPort(addr).Port()) }
	quiet, orders := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, orders, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	validator := va.New(quiet, port(httpAddr), port(httpsAddr), true, resolveToLoopback(tb), orders)
	front := wfe.New(quiet, orders, validator, issuer, []string{"pebble.test"}, true, false, 0, 0)
	server := httptest.NewTLSServer(front.Handler())
	tb.Cleanup(server.Close)

	trusted := filepath.Join(tb.TempDir(), "pebble.pem")
	must(tb, os.WriteFile(trusted, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	roots := x509.NewCertPool()
	roots.AddCert(issuer.GetRootCert(0).Cert)
	return &Authority{
		Directory: server.URL + wfe.DirectoryPath, Roots: roots, Close: server.Close,
		Env: []string{"SSL_CERT_FILE=" + trusted, "SSL_CERT_DIR=" + filepath.Dir(trusted)},
	}
}

// resolveToLoopback starts a name server, and returns its address.
func resolveToLoopback(tb testing.TB) string {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	must(tb, err)
	tb.Cleanup(func() { listener.Close() })
	answer := func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if q := query.Question[0]; q.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: q.Qtype, Class: q.Qclass}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply) // the validation fails without it
	}
	go func() { _ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(answer)) }() // until the listener closes
	return listener.Addr().String()
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
