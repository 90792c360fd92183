// Command server serves Dam.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"golang.org/x/sync/errgroup"
)

// version is set by the release script.
var version string

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if err := run(ctx, os.Args[1:], os.Getenv, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "dam:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, getenv func(string) string, stdout, stderr io.Writer) error {
	cfg, err := readConfig(args, getenv, stdout)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return nil
	case err != nil:
		return err
	case cfg.version:
		if build, ok := debug.ReadBuildInfo(); ok {
			version = cmp.Or(version, build.Main.Version)
		}
		_, err = fmt.Fprintln(stdout, "Dam", version)
		return err
	case cfg.backupTo != "":
		return backup(ctx, cfg, stdout)
	default:
		return start(ctx, cfg, stdout, slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: cfg.logLevel})))
	}
}

// start serves until ctx ends.
func start(ctx context.Context, cfg *config, stdout io.Writer, log *slog.Logger) error {
	public, err := new(net.ListenConfig).Listen(ctx, "tcp", cfg.addr)
	if err != nil {
		return fmt.Errorf("cannot listen (choose another --addr): %w", err)
	}
	defer public.Close()
	var admin net.Listener
	if cfg.adminAddr != "" {
		if admin, err = new(net.ListenConfig).Listen(ctx, "tcp", cfg.adminAddr); err != nil {
			return fmt.Errorf("cannot listen (choose another --admin-addr): %w", err)
		}
		defer admin.Close()
	}

	s, err := openSite(ctx, cfg, log)
	if err != nil {
		return err
	}
	defer s.close()

	servers, ctx := errgroup.WithContext(ctx)
	servers.Go(func() error { return serve(ctx, public, s.public, log) })
	announce(stdout, public.Addr())
	if admin != nil {
		servers.Go(func() error { return serve(ctx, admin, s.admin, log) })
		fmt.Fprintf(stdout, "Metrics are at http://%s/metrics\n", admin.Addr())
	}
	return servers.Wait()
}
