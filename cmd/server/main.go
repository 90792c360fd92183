// Command server serves Dam.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"time"

	"dam/internal/ai"
	"dam/internal/handlers"
	"dam/internal/handlers/cookies"
	"dam/internal/store"
)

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
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: cfg.logLevel}))

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", cfg.addr)
	if err != nil {
		return fmt.Errorf("cannot listen (choose another --addr): %w", err)
	}
	defer listener.Close()

	if err := os.MkdirAll(cfg.data, 0o700); err != nil {
		return fmt.Errorf("cannot use the data folder: %w", err)
	}
	keys, err := cookies.ReadOrCreateKeys(filepath.Join(cfg.data, "cookie.keys"))
	if err != nil {
		return fmt.Errorf("cannot use the data folder: %w", err)
	}

	db, err := store.Open(ctx, cfg.data, log)
	if err != nil {
		return err
	}
	defer db.Close()
	// Background work outlasts the requests in flight, which may still count games.
	var background sync.WaitGroup
	work, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	defer background.Wait()
	defer stopWork()
	background.Go(func() { db.Run(work) })

	// One thread more than there are searches keeps taps from waiting behind them.
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 1)

	site := handlers.New(handlers.Config{
		Engine:  ai.NewPool(cores),
		Store:   db,
		Cookies: cookies.NewSigner(keys),
		Log:     log,
		Now:     time.Now,
		Random:  rand.Uint64,
	})
	fmt.Fprintf(stdout, "Dam is ready at http://%s\n", listener.Addr())
	return serve(ctx, listener, site, log)
}
