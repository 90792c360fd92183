package handlers

import (
	"dam/internal/handlers/limits"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"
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

// limitLargeBodies lets only so many bytes of large uploads be on their way in at a time.
func limitLargeBodies(most int64) echo.MiddlewareFunc {
	room := semaphore.NewWeighted(most)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			size := c.Request().ContentLength
			if size < 0 || size > maxImportBytes {
				size = maxImportBytes
			}
			if size >= largeUpload {
				if !room.TryAcquire(size) {
					return echo.ErrServiceUnavailable
				}
				defer room.Release(size)
			}
			return next(c)
		}
	}
}
