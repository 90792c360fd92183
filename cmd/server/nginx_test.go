package main

import (
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dam/internal/pdn"
	"dam/internal/testkit/gametest"
	"dam/internal/testkit/sitetest"
)

// startNginx runs the example configuration on loopback, in front of two
// addresses. It returns a player who reaches them through it, and its folder.
func startNginx(t *testing.T, first, second string) (p *sitetest.Player, dir string) {
	t.Helper()
	if _, err := exec.LookPath("nginx"); err != nil {
		sitetest.Lacks(t, "nginx")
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
	example, err := os.ReadFile("../../deploy/nginx.conf")
	must(t, err)

	addr := freeAddr(t)
	site := strings.NewReplacer(
		"127.0.0.1:8080", first, "# server 127.0.0.1:8081", "server "+second, "/var/log/nginx", dir,
		"listen 80", "listen "+freeAddr(t), "listen 443", "listen "+addr,
		"/etc/ssl/dam/fullchain.pem", write("cert", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})),
		"/etc/ssl/dam/privkey.pem", write("key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	).Replace(string(example))
	const temporary = "client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;\n"
	config := write("nginx.conf", []byte("daemon off; master_process off; pid pid; error_log error.log; events {} http {\ntypes { text/css css; }"+temporary+site+"}"))

	nginx := exec.CommandContext(t.Context(), "nginx", "-p", dir, "-c", config, "-e", "stderr")
	nginx.Stderr = t.Output()
	must(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() })
	eventually(t, "nginx listens", func() bool {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
		return err == nil && conn.Close() == nil
	})
	p = sitetest.NewPlayer(t, "https://"+addr)
	p.Client.Transport = lender.Client().Transport
	p.Header.Set("Origin", p.BaseURL)
	return p, dir
}

// freeAddr returns an address on loopback where nothing listens.
func freeAddr(t *testing.T) string {
	t.Helper()
	l := listen(t)
	defer l.Close()
	return l.Addr().String()
}

func TestTwoInstancesBehindNginxServeOneGameTurnAbout(t *testing.T) {
	t.Parallel()
	args := []string{"--cookie-keys", sitetest.Key, "--trusted-proxies", "127.0.0.1", "--log-level", "debug"}
	first, second := launch(t, t.TempDir(), args...), launch(t, t.TempDir(), args...)
	p, _ := startNginx(t, first.addr(), second.addr())
	p.Script = true

	page := p.Get("/")
	if cookie := page.Header.Get("Set-Cookie"); !strings.Contains(cookie, "Secure") {
		t.Errorf("behind HTTPS the cookie is %s", cookie)
	}
	page.PlayOut(gametest.Rand(1))
	if p.Get("/stats").Find(`[data-stat]:contains("1")`).Length() != 1 || first.total("[data-total]")+second.total("[data-total]") != 1 {
		t.Error("the game does not count once in the record, and in one instance's totals")
	}

	longest := `[FEN "W:WKg1:BKb8"]` + strings.Repeat(" g1-e3 b8-d6 e3-g1 d6-b8", pdn.MaxPlies/4)
	longest += "{" + strings.Repeat("?", pdn.MaxBytes-len(longest)-2) + "}"
	if status := p.Post("/import", url.Values{"pdn": {longest}}.Encode()).Follow("#games a").Status; status != http.StatusOK {
		t.Errorf("the review of the largest import has status %d", status)
	}

	for _, server := range []*process{first, second} {
		if server.stop(); strings.Count(server.log.String(), "method=POST route=/ ") < 10 {
			t.Errorf("an instance had few of the taps:\n%s", &server.log)
		}
	}
}

func TestNginxExplainsFailuresAndLogsNoPlayer(t *testing.T) {
	p, dir := startNginx(t, freeAddr(t), freeAddr(t))
	p.Header.Set("Referer", p.BaseURL+"/review/secret")
	const down, tooLarge = http.StatusBadGateway, http.StatusRequestEntityTooLarge
	for _, c := range []struct {
		page            *sitetest.Page
		status          int
		danish, english string
	}{
		{p.Get("/review/secret"), down, "svarer ikke", "not answering"},
		{p.Get("/import/secret.css"), down, "svarer ikke", "not answering"},
		{p.Post("/", "square=c3"), down, "svarer ikke", "not answering"},
		{p.Post("/import?secret", strings.Repeat("x", 8<<20)), tooLarge, "højst fylde 2 MB", "up to 2 MB"},
	} {
		c.page.Expect(`[lang="da"]`, c.danish).Expect(`[lang="en"]`, c.english)
		if kind := c.page.Header.Get("Content-Type"); c.page.Status != c.status || kind != "text/html; charset=utf-8" {
			t.Errorf("%s has status %d and type %s", c.page.URL.Path, c.page.Status, kind)
		}
	}

	failures := readFile(t, dir, "dam.log")
	logs := failures + readFile(t, dir, "error.log")
	if strings.Count(failures, " status=502") != 3 || strings.Contains(logs, "secret") || strings.Contains(logs, "client") {
		t.Errorf("the logs say\n%s", logs)
	}
}

func TestNginxFindsTheInstanceThatHasAnImport(t *testing.T) {
	holding := func(token string) string {
		instance := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/import/"+token {
				http.Error(w, "Dam's own page", http.StatusNotFound)
			}
		}))
		t.Cleanup(instance.Close)
		return instance.Listener.Addr().String()
	}
	p, _ := startNginx(t, holding("a"), holding("b"))
	for _, token := range []string{"a", "a", "a", "b", "b", "b"} {
		if status := p.Get("/import/" + token).Status; status != http.StatusOK {
			t.Errorf("import %s has status %d", token, status)
		}
	}
	p.Get("/import/expired").Expect("body", "Dam's own page")
}
