// Package handlers is everything HTTP: routes, cookies, and errors as statuses.
// It holds no rule of the game.
package handlers

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"dam/internal/ai"
	"dam/internal/daily"
	"dam/internal/game"
	"dam/internal/handlers/cookies"
	"dam/internal/handlers/limits"
	"dam/internal/metrics"
	"dam/internal/review"
	"dam/internal/store"

	"github.com/labstack/echo/v4"
)

// Engine finds moves. It is an [ai.Pool].
type Engine interface {
	Reply(context.Context, ai.Request) (ai.Result, error)
	Hint(context.Context, *game.History, []game.Move) (ai.Result, error)
	Analyse(context.Context, *game.History, []game.Move, ai.Limits) (ai.Result, error)
}

// Config is all that the handlers depend on.
type Config struct {
	Engine  Engine
	Reviews *review.Reviewer
	Store   *store.Store
	Cookies *cookies.Signer
	Metrics *metrics.Metrics

	// RateLimit is the requests a second for one client. 0 turns every per-client limit off.
	RateLimit      int
	TrustedProxies []netip.Prefix

	Log    *slog.Logger
	Now    func() time.Time
	Random func() uint64 // safe for concurrent use
}

type server struct {
	Config
	calendar daily.Calendar
	clients  *limits.Clients
}

const (
	staticRoute = "/static/:version/*"
	healthRoute = "/healthz"
)

// New returns the handler for the whole site.
func New(config Config) http.Handler {
	s := &server{config, daily.Calendar{Store: config.Store, Log: config.Log}, limits.New(config.RateLimit)}
	e := echo.New()
	e.HTTPErrorHandler = s.showError
	trust(e, config.TrustedProxies)
	e.Use(
		s.observe,
		recoverPanics,
		setSecurityHeaders,
		s.limitRequests,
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

	get("/review", s.visit(toReview(freeTable)))
	get("/daily/:day/review", s.visit(toReview(dailyTable)))
	get("/review/:link", s.visit(showReview))
	get("/review/:link/try/:ply", s.visit(showGame(practiceTable)))
	post("/review/:link/try/:ply", s.visit(playGame(practiceTable)))

	get("/game.pdn", s.visit(exportFreeGame))
	get("/review/:link/game.pdn", s.visit(exportReviewed))
	get("/import", s.visit(showImport))
	e.POST("/import", s.visit(importGames), limitLargeBodies(4), readForm(maxImportBytes))

	get("/stats", s.visit(showStats))
	get("/stats/move", s.visit(previewRecord))
	post("/stats/move", s.visit(moveRecord))
	post("/stats/reset", s.visit(resetRecord))

	get(staticRoute, serveStatic)
	get("/favicon.ico", serveIcon)
	get("/manifest.webmanifest", serveManifest)
	get("/robots.txt", serveRobots)
	get(healthRoute, func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })
	return compress(e)
}
