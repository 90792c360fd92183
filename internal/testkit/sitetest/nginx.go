package sitetest

import (
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dam/internal/testkit/wait"
)

// Nginx runs the example configuration on loopback, in front of two
// addresses. It returns a player who reaches them through it, and its folder.
func Nginx(t *testing.T, first, second string) (p *Player, dir string) {
	t.Helper()
	return NginxAlsoAt(t, FreeAddr(t), first, second)
}

// NginxAlsoAt is like [Nginx], and also serves the site without TLS at an address, for the load driver.
func NginxAlsoAt(t *testing.T, plain, first, second string) (p *Player, dir string) {
	t.Helper()
	if _, err := exec.LookPath("nginx"); err != nil {
		Lacks(t, "nginx")
	}
	dir = t.TempDir()
	write := func(name string, content []byte) string {
		must(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
		return filepath.Join(dir, name)
	}
	lender := httptest.NewTLSServer(nil) // of a certificate, and of a client that trusts it
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	example, err := os.ReadFile(filepath.Join(filepath.Dir(module(t)), "deploy", "nginx.conf"))
	must(t, err)

	addr := FreeAddr(t)
	site := strings.NewReplacer(
		"127.0.0.1:8080", first, "# server 127.0.0.1:8081", "server "+second, "/var/log/nginx", dir,
		"listen 80", "listen "+FreeAddr(t), "listen 443", "listen "+plain+"; listen "+addr,
		"/etc/ssl/dam/fullchain.pem", write("cert", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})),
		"/etc/ssl/dam/privkey.pem", write("key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	).Replace(string(example))
	const temporary = "client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;\n"
	config := write("nginx.conf", []byte("daemon off; master_process off; pid pid; error_log error.log; events {} http {\ntypes { text/css css; }"+temporary+site+"}"))

	nginx := exec.CommandContext(t.Context(), "nginx", "-p", dir, "-c", config, "-e", "stderr")
	nginx.Stderr = t.Output()
	must(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() })
	wait.Until(t, "nginx listens", func() bool {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
		return err == nil && conn.Close() == nil
	})
	p = NewPlayer(t, "https://"+addr)
	p.Client.Transport = lender.Client().Transport
	p.Header.Set("Origin", p.BaseURL)
	return p, dir
}

// FreeAddr returns an address on loopback where nothing listens.
func FreeAddr(t *testing.T) string {
	t.Helper()
	l, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	defer l.Close()
	return l.Addr().String()
}

// module returns the path of go.mod, wherever the test runs.
func module(t *testing.T) string {
	t.Helper()
	path, err := exec.CommandContext(wait.Context(t), "go", "env", "GOMOD").Output()
	must(t, err)
	return strings.TrimSpace(string(path))
}

// Eventually is [wait.Until].
var Eventually = wait.Until

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
