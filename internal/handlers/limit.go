package handlers

import (
	"dam/internal/handlers/limits"

	"github.com/labstack/echo/v4"
)

func (s *site) clientOf(c echo.Context) *limits.Client {
	if s.clients == nil {
		return nil // and the address need not be read
	}
	return s.clients.Of(c.RealIP())
}

// limitRequests leaves the static files and the health check alone: they cost
// next to nothing, and a class that opens the page asks for hundreds at once.
func (s *site) limitRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Path() != staticRoute && c.Path() != healthRoute && !s.clientOf(c).Request(s.now()) {
			return echo.ErrTooManyRequests
		}
		return next(c)
	}
}

// limitLargeBodies lets only so many large uploads be in memory at a time.
func limitLargeBodies(most int) echo.MiddlewareFunc {
	places := make(chan struct{}, most)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if size := c.Request().ContentLength; 0 <= size && size < largeUpload {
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
