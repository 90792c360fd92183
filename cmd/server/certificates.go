package main

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net/url"
	"path/filepath"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"dam/internal/disk"
)

// certificateFolder has, for each authority, the account's key and the certificates with theirs.
const certificateFolder = "certificates"

// newCertificates returns what gets and renews the domain's certificate.
func newCertificates(cfg *config, log *slog.Logger) *autocert.Manager {
	authority, _ := url.Parse(cfg.acmeDirectory) // it has been checked
	return &autocert.Manager{
		Client: &acme.Client{DirectoryURL: cfg.acmeDirectory},
		Prompt: autocert.AcceptTOS,
		// Kept apart, a certificate from a trial with a staging authority is not served afterwards.
		Cache: certificateFiles{autocert.DirCache(filepath.Join(cfg.data, certificateFolder, authority.Hostname())), log},
		HostPolicy: func(_ context.Context, host string) error {
			if !cfg.domain.is(host) {
				return errors.New("this server has another name")
			}
			return nil
		},
	}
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

// watchCertificate asks for the certificate as a browser does. By itself autocert would neither get
// nor renew one until somebody came, and would keep quiet about a failure.
func watchCertificate(ctx context.Context, certificates *autocert.Manager, name domain, log *slog.Logger) {
	const cure = "the name must lead to this machine, and its ports 80 and 443 to Dam"
	hello := &tls.ClientHelloInfo{ServerName: string(name), CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	var told time.Time
	look := func(now time.Time) {
		certificate, err := certificates.GetCertificate(hello)
		if err != nil {
			log.ErrorContext(ctx, "cannot get a certificate", "domain", name, "error", err, "cure", cure)
			return
		}
		// Renewal begins with a third of the life left, or 30 days.
		switch from, until := certificate.Leaf.NotBefore, certificate.Leaf.NotAfter; {
		case until.Sub(now) < min(until.Sub(from)/4, 21*24*time.Hour):
			log.ErrorContext(ctx, "the certificate is overdue for renewal", "domain", name, "expires", until, "cure", cure)
		case !until.Equal(told):
			told = until
			log.InfoContext(ctx, "the certificate is ready", "domain", name, "expires", until)
		}
	}
	look(time.Now())
	every(ctx, 30*time.Minute, look) // Let's Encrypt allows five failed validations an hour, and a try makes two
}
