// Command server serves Dam.
package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/urfave/cli/v3"
	"golang.org/x/sync/errgroup"
)

// version is set by the release script.
var version string

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if err := newCommand(new(config)).Run(ctx, os.Args); err != nil {
		fmt.Fprintln(os.Stderr, "dam:", err)
		os.Exit(1)
	}
}

func newCommand(cfg *config) *cli.Command {
	if build, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, build.Main.Version)
	}
	cli.VersionPrinter = func(cmd *cli.Command) { fmt.Fprintln(cmd.Writer, "Dam", version) }
	oneLine := func(_ context.Context, _ *cli.Command, err error, _ bool) error {
		return fmt.Errorf("%w (see --help)", err)
	}
	return &cli.Command{
		Name: "server", Usage: "serves checkers until it is stopped", Version: cmp.Or(version, "unknown"),
		Flags: cfg.flags(), OnUsageError: oneLine, HideHelpCommand: true,
		Before: func(ctx context.Context, _ *cli.Command) (context.Context, error) { return ctx, cfg.finish() },
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if cmd.Args().Present() {
				shown, _, _ := strings.Cut(cmd.Args().First(), "://") // the rest of a URL may hold a password
				return fmt.Errorf("unexpected argument %q (see --help)", shown)
			}
			return start(ctx, cfg, cmd.Writer, slog.New(slog.NewTextHandler(cmd.ErrWriter, &slog.HandlerOptions{Level: cfg.logLevel})))
		},
		Commands: []*cli.Command{{
			Name: "backup", Usage: "copy the data folder to DIR, also while serving", ArgsUsage: "DIR", OnUsageError: oneLine,
			Action: func(ctx context.Context, cmd *cli.Command) error {
				if cmd.NArg() != 1 || cmd.Args().First() == "" {
					return errors.New("backup takes one folder to write to (see --help)")
				}
				return backup(ctx, cfg, cmd.Args().First(), cmd.Writer)
			},
		}, {
			Name: "copy", Usage: "copy the data folder's SQLite database into the empty PostgreSQL of --database, and check it", OnUsageError: oneLine,
			Action: func(ctx context.Context, cmd *cli.Command) error {
				if cmd.Args().Present() {
					return errors.New("copy takes no arguments, but --data and --database (see --help)")
				}
				return copyToPostgres(ctx, cfg, cmd.Writer)
			},
		}},
	}
}

// start serves until ctx ends.
func start(ctx context.Context, cfg *config, stdout io.Writer, log *slog.Logger) error {
	ports, err := openListeners(ctx, cfg)
	if err != nil {
		return err
	}
	defer ports.close()
	if err := prepareDataFolder(cfg.data); err != nil {
		return err
	}
	unlock, err := lockFolder(cfg)
	if err != nil {
		return err
	}
	defer unlock()
	s, err := openSite(ctx, cfg, log)
	if err != nil {
		return err
	}
	defer s.close()

	servers, ctx := errgroup.WithContext(ctx)
	run := func(l net.Listener, h http.Handler) { servers.Go(func() error { return serve(ctx, l, h, log) }) }
	if cfg.domain == "" {
		run(ports.plain, s.public)
		announce(stdout, ports.plain.Addr())
	} else {
		certificates := newCertificates(cfg, log)
		run(ports.plain, certificates.HTTPHandler(cfg.domain.toHTTPS(s.public)))
		run(tls.NewListener(ports.secure, certificates.TLSConfig()), cfg.domain.only(s.public))
		go watchCertificate(ctx, certificates, cfg.domain, log) // a stop does not wait for the authority
		fmt.Fprintf(stdout, "Dam is ready at https://%s\n", cfg.domain)
	}
	if ports.admin != nil {
		run(ports.admin, s.admin)
		fmt.Fprintf(stdout, "Metrics are at http://%s/metrics\n", ports.admin.Addr())
	}
	return servers.Wait()
}
