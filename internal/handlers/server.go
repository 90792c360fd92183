// Package handlers is everything HTTP: routes, cookies, and errors as statuses.
// It holds no rule of the game.
package handlers

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"dam/internal/ai"
	"dam/internal/daily"
	"dam/internal/game"
	"dam/internal/handlers/cookies"
	"dam/internal/store"

	"github.com/labstack/echo/v4"
)

// Engine finds moves. It is an [ai.Pool].
type Engine interface {
	Reply(context.Context, ai.Request) (ai.Result, error)
	Hint(context.Context, *game.History, []game.Move) (ai.Result, error)
}

// Config is all that the handlers depend on.
type Config struct {
	Engine  Engine
	Store   *store.Store
	Cookies *cookies.Signer
	Log     *slog.Logger
	Now     func() time.Time
	Random  func() uint64 // safe for concurrent use
}

type server struct {
	Config
	calendar daily.Calendar
}

// New returns the handler for the whole site.
func New(config Config) http.Handler {
	s := &server{config, daily.Calendar{Store: config.Store, Log: config.Log}}
	e := echo.New()
	e.HTTPErrorHandler = s.showError
	e.Use(
		s.logRequests,
		recoverPanics,
		setSecurityHeaders,
		refuseCrossSitePosts,
	)

	get := func(path string, h echo.HandlerFunc) { e.Match([]string{http.MethodGet, http.MethodHead}, path, h) }
	post := func(path string, h echo.HandlerFunc) { e.POST(path, h, readForm(maxFormBytes)) }

	get("/", s.visit(showGame(freeTable)))
	post("/", s.visit(playGame(freeTable)))
	post("/new", s.visit(newGame))

	get("/daily", s.visit(showGame(dailyTable)))
	get("/daily/:day", s.visit(showGame(dailyTable)))
	post("/daily/:day", s.visit(playGame(dailyTable)))

	get("/stats", s.visit(showStats))
	get("/stats/move", s.visit(previewRecord))
	post("/stats/move", s.visit(moveRecord))
	post("/stats/reset", s.visit(resetRecord))

	get("/static/:version/*", serveStatic)
	get("/favicon.ico", serveIcon)
	get("/manifest.webmanifest", serveManifest)
	get("/robots.txt", serveRobots)
	get("/healthz", func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })
	return compress(e)
}
