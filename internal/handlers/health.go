package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// serveHealth says whether the database works, but fails for want of it only with "database=1".
// Play against the computer goes on, so a balancer must not take the instance away.
func (s *site) serveHealth(c echo.Context) error {
	switch {
	case s.databaseWorks():
		return c.String(http.StatusOK, "ok\n")
	case c.QueryParam("database") == "1":
		return c.String(http.StatusServiceUnavailable, "the database does not work\n")
	default:
		return c.String(http.StatusOK, "ok, but the database does not work\n")
	}
}
