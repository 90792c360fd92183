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
			if l, err = new(net.ListenConfig).Listen(ctx, "tcp", addr); errors.Is(err, os.ErrPermission) {
				err = fmt.Errorf("cannot listen (a port below 1024 takes CAP_NET_BIND_SERVICE, which deploy/dam.service gives): %w", err)
			} else if err != nil {
				err = fmt.Errorf("cannot listen (choose another --%s): %w", flag, err)
			}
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

func (ports *listeners) close() {
	for _, l := range []net.Listener{ports.plain, ports.secure, ports.admin} {
		if l != nil {
			l.Close()
		}
	}
}
