package handlers

import (
	"net/http"
	"path"

	"dam/static"

	"github.com/labstack/echo/v4"
)

// contentTypes is spelt out because package mime asks the system, and Windows
// may call a script text/plain.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".png": "image/png",
	".svg": "image/svg+xml",
}

// serveStatic also answers a page from another release, but then forbids caching.
func serveStatic(c echo.Context) error {
	name := c.Param("*")
	content, ok := static.File(name)
	if !ok {
		return echo.ErrNotFound
	}
	if c.Param("version") == static.Version() {
		c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	return c.Blob(http.StatusOK, contentTypes[path.Ext(name)], content)
}
