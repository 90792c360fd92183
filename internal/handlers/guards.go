package handlers

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/handlers/limits"
)

// trust has Echo believe forwarded headers from these proxies alone. By itself it trusts every private address.
func trust(e *echo.Echo, proxies []netip.Prefix) {
	options := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, p := range proxies {
		options = append(options, echo.TrustIPRange(&net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}))
	}
	e.IPExtractor, e.SchemeExtractor = echo.ExtractIPFromXFFHeader(options...), echo.ExtractSchemeFromHeaders(options...)
}

// limitRequests leaves the static files and the health check alone: they cost
// next to nothing, and a class that opens the page asks for hundreds at once.
func (s *server) limitRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Path() != staticRoute && c.Path() != healthRoute && !s.clients.Of(c.RealIP()).Request(s.Now()) {
			return echo.ErrTooManyRequests
		}
		return next(c)
	}
}

// limitLargeBodies lets only so many large uploads be in memory at a time.
func limitLargeBodies(most int) echo.MiddlewareFunc {
	const large = 64 << 10
	places := make(chan struct{}, most)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if size := c.Request().ContentLength; 0 <= size && size < large {
				return next(c)
			}
			select {
			case places <- struct{}{}:
				defer func() { <-places }()
				return next(c)
			default:
				return echo.ErrServiceUnavailable
			}
		}
	}
}

// spend takes thinking time from the client, unless it has had too much.
func (v *visit) spend(took time.Duration) error {
	client := v.clients.Of(v.c.RealIP())
	if client.Standing(v.Now()) == limits.Exhausted {
		return echo.ErrTooManyRequests
	}
	client.Charge(v.Now(), took)
	return nil
}

// think runs a search on the client's allowance, and tells it whether to hurry.
func (v *visit) think(search func(hurry bool) (ai.Result, error)) (ai.Result, error) {
	client := v.clients.Of(v.c.RealIP())
	standing := client.Standing(v.Now())
	if standing == limits.Exhausted {
		return ai.Result{}, echo.ErrTooManyRequests
	}
	result, err := search(standing == limits.InDebt)
	client.Charge(v.Now(), result.Took)
	v.c.Response().Header().Set("Server-Timing", fmt.Sprintf(`think;dur=%d;desc="depth %d"`, result.Took.Milliseconds(), result.Depth))
	return result, err
}

// analyse is the engine's Analyse on the client's allowance.
func (v *visit) analyse(ctx context.Context, h *game.History, among []game.Move, l ai.Limits) (ai.Result, error) {
	return v.think(func(bool) (ai.Result, error) { return v.Engine.Analyse(ctx, h, among, l) })
}
