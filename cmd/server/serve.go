package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"
)

// stopTimeout is how long requests in flight get to finish.
const stopTimeout = 10 * time.Second

// serve serves until ctx ends, and then lets the requests in flight finish.
func serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      40 * time.Second,
		IdleTimeout:       60 * time.Second,
		MaxHeaderBytes:    32 << 10,
		// Over HTTP/2 the limits above end a request, and not the connection of a client that has stopped reading.
		HTTP2: &http.HTTP2Config{WriteByteTimeout: 40 * time.Second},
		// These messages name the client's address, so they are not logged by default.
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("stopping")
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); err != nil {
		log.Warn("cutting off slow clients", "error", err)
		return server.Close()
	}
	return nil
}

// announce prints where to open the game. On all interfaces, that includes the
// addresses at which a phone on the same network finds it.
func announce(w io.Writer, listening net.Addr) {
	at, _ := netip.ParseAddrPort(listening.String()) // it is a TCP address
	if !at.Addr().IsUnspecified() {
		fmt.Fprintf(w, "Dam is ready at http://%s\n", at)
		return
	}
	fmt.Fprintf(w, "Dam is ready at http://localhost:%d\n", at.Port())
	addresses, _ := net.InterfaceAddrs() // without them there is just less to say
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && !prefix.Addr().IsLoopback() {
			fmt.Fprintf(w, "On a phone on the same network, open http://%s\n", netip.AddrPortFrom(prefix.Addr(), at.Port()))
		}
	}
}
