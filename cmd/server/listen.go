package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
)

// listeners are the server's open ports. All but plain may be nil.
type listeners struct{ plain, secure, admin net.Listener }

func openListeners(ctx context.Context, cfg *config) (_ *listeners, err error) {
	open := func(flag, addr string, isWanted bool) (l net.Listener) {
		if err == nil && isWanted {
			l, err = openPort(ctx, flag, addr)
		}
		return l
	}
	ports := &listeners{
		plain:  open("addr", cfg.addr, true),
		secure: open("https-addr", cfg.httpsAddr, cfg.domain != ""),
		admin:  open("admin-addr", cfg.adminAddr, cfg.adminAddr != ""),
	}
	if err != nil {
		ports.close()
		return nil, err
	}
	return ports, nil
}

func openPort(ctx context.Context, flag, addr string) (net.Listener, error) {
	l, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("cannot listen (a port below 1024 takes CAP_NET_BIND_SERVICE, which deploy/dam.service gives): %w", err)
	case err != nil:
		return nil, fmt.Errorf("cannot listen (choose another --%s): %w", flag, err)
	default:
		return l, nil
	}
}

func (ports *listeners) close() {
	for _, l := range []net.Listener{ports.plain, ports.secure, ports.admin} {
		if l != nil {
			l.Close()
		}
	}
}
