// Command server serves Dam.
package main

import (
	"cmp"
	"context"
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

	"dam/internal/backup"
	"dam/internal/datadir"
	"dam/internal/https"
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
				return runBackup(ctx, cfg, cmd.Args().First(), cmd.Writer)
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

func runBackup(ctx context.Context, cfg *config, to string, stdout io.Writer) error {
	if cfg.database != "" || datadir.HasMoved(cfg.data) {
		return errors.New("backup is for SQLite, and this database is in PostgreSQL: back it up with pg_dump, as docs/backup.md shows")
	}
	if err := backup.Make(ctx, cfg.keySource(), to); err != nil {
		return err
	}
	_, err := fmt.Fprintf(stdout, "Backed up the database, the cookie keys and all else that a restore needs to %s.\n", to)
	return err
}

// start serves until ctx ends.
func start(ctx context.Context, cfg *config, stdout io.Writer, log *slog.Logger) error {
	ports, err := openListeners(ctx, cfg)
	if err != nil {
		return err
	}
	defer ports.close()
	if err := datadir.Prepare(cfg.data); err != nil {
		return err
	}
	unlock, err := datadir.Lock(cfg.data, cfg.database != "")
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
		certificates := https.NewCertificates(cfg.domain, cfg.authority, cfg.data, log)
		run(ports.plain, certificates.PlainHandler(s.public))
		run(certificates.Listen(ports.secure), cfg.domain.Only(s.public))
		go certificates.Watch(ctx) // a stop does not wait for the authority
		fmt.Fprintf(stdout, "Dam is ready at https://%s\n", cfg.domain)
	}
	if ports.admin != nil {
		run(ports.admin, s.admin)
		fmt.Fprintf(stdout, "Metrics are at http://%s/metrics\n", ports.admin.Addr())
	}
	return servers.Wait()
}
