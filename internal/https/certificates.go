package https

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"dam/internal/disk"
)

// CertificateFolder is in the data folder. It has, for each authority, the account's key and the certificates with theirs.
const CertificateFolder = "certificates"

// Certificates gets and renews a domain's certificate.
type Certificates struct {
	manager *autocert.Manager
	domain  Domain
	log     *slog.Logger
}

// NewCertificates takes the URL of the authority's directory, and the data folder.
func NewCertificates(domain Domain, authority *url.URL, dataDir string, log *slog.Logger) *Certificates {
	// Kept apart, a certificate from a trial with a staging authority is not served afterwards.
	dir := filepath.Join(dataDir, CertificateFolder, authority.Hostname())
	return &Certificates{domain: domain, log: log, manager: &autocert.Manager{
		Client: &acme.Client{DirectoryURL: authority.String()},
		Prompt: autocert.AcceptTOS,
		Cache:  certificateFiles{autocert.DirCache(dir), log},
		HostPolicy: func(_ context.Context, host string) error {
			if !domain.is(host) {
				return errors.New("this server has another name")
			}
			return nil
		},
	}}
}

// Listen returns a listener that speaks TLS over another.
func (c *Certificates) Listen(l net.Listener) net.Listener {
	return tls.NewListener(l, c.manager.TLSConfig())
}

// PlainHandler is for plain HTTP. It answers the authority's challenges, and sends visitors on to HTTPS.
func (c *Certificates) PlainHandler(site http.Handler) http.Handler {
	return c.manager.HTTPHandler(c.domain.toHTTPS(site))
}

// certificateFiles syncs what it stores, and tells of a failure, which autocert would pass over.
type certificateFiles struct {
	autocert.DirCache
	log *slog.Logger
}

func (f certificateFiles) Put(ctx context.Context, name string, content []byte) error {
	err := disk.MakeFolder(string(f.DirCache))
	if err == nil {
		err = disk.Replace(filepath.Join(string(f.DirCache), name), content)
	}
	if err != nil {
		f.log.ErrorContext(ctx, "cannot store a certificate or its key", "error", err)
	}
	return err
}

// Watch asks for the certificate as a browser does, until ctx ends. By itself autocert would
// neither get nor renew one until somebody came, and would keep quiet about a failure.
func (c *Certificates) Watch(ctx context.Context) {
	const (
		cure = "the name must lead to this machine, and its ports 80 and 443 to Dam"
		// Let's Encrypt allows five failed validations an hour, and a try makes two.
		pause = 30 * time.Minute
	)
	hello := &tls.ClientHelloInfo{ServerName: string(c.domain), CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	var logged time.Time // the expiry of the last certificate that was logged as ready
	for {
		certificate, err := c.manager.GetCertificate(hello)
		switch {
		case err != nil:
			c.log.ErrorContext(ctx, "cannot get a certificate", "domain", c.domain, "error", err, "cure", cure)
		case isOverdue(certificate.Leaf):
			c.log.ErrorContext(ctx, "the certificate is overdue for renewal", "domain", c.domain, "expires", certificate.Leaf.NotAfter, "cure", cure)
		case !certificate.Leaf.NotAfter.Equal(logged):
			logged = certificate.Leaf.NotAfter
			c.log.InfoContext(ctx, "the certificate is ready", "domain", c.domain, "expires", logged)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

// isOverdue allows some time after renewal begins, which is with a third of the life left, or 30 days.
func isOverdue(c *x509.Certificate) bool {
	return time.Until(c.NotAfter) < min(c.NotAfter.Sub(c.NotBefore)/4, 21*24*time.Hour)
}
