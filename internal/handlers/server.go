// Package handlers is everything HTTP: it reads a request, calls one service
// and renders the answer. It holds no rule of the game.
package handlers

import (
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"dam/internal/daily"
	"dam/internal/fair"
	"dam/internal/friend"
	"dam/internal/handlers/cookies"
	"dam/internal/handlers/limits"
	"dam/internal/metrics"
	"dam/internal/mistake"
	"dam/internal/opponent"
	"dam/internal/puzzle"
	"dam/internal/review"
	"dam/internal/store"
)

// Config is all that the handlers depend on.
type Config struct {
	Engine   opponent.Engine
	Reviews  *review.Reviewer
	Mistakes *mistake.Finder
	Store    *store.Store
	// Hub carries the news of games between two people. Closing it ends their streams.
	Hub     *friend.Hub
	Cookies *cookies.Signer
	Metrics *metrics.Metrics

	// Clients has the limits for each address, or is nil if there are none.
	Clients        *limits.Clients
	TrustedProxies []netip.Prefix

	Log    *slog.Logger
	Now    func() time.Time
	Random func() uint64 // safe for concurrent use
}

// site is what every request needs, whatever it is for.
type site struct {
	signer  *cookies.Signer
	clients *limits.Clients
	reading *fair.Queue[struct{}]
	store   *store.Store
	friends *friend.Service
	metrics *metrics.Metrics
	log     *slog.Logger
	now     func() time.Time
}

const (
	staticRoute = "/static/:version/*"
	healthRoute = "/healthz"
)

// New returns the handler for the whole site.
func New(c Config) http.Handler {
	between := &friend.Service{Store: c.Store, Hub: c.Hub, Now: c.Now, Random: c.Random, ReviewLink: friendReviewLink}
	s := &site{c.Cookies, c.Clients, fair.NewQueue(make([]struct{}, 2), 2000), c.Store, between, c.Metrics, c.Log, c.Now}
	e := echo.New()
	e.HTTPErrorHandler = s.showError
	e.IPExtractor, e.SchemeExtractor = addressBehind(c.TrustedProxies), scheme
	e.Use(
		s.observe,
		recoverPanics,
		setSecurityHeaders,
		s.limitRequests,
		refuseCrossSitePosts,
	)

	var (
		games    = games{c.Engine, c.Metrics, c.Random}
		free     = freeGame{games}
		days     = dailyGames{games, daily.Openings{Store: c.Store, Log: c.Log}, c.Store}
		practice = practices{games}
		reviews  = reviews{c.Reviews}
		stats    = statistics{c.Store, c.Mistakes, unsettled{free, days}}
		lessons  = lessons{games, c.Store, c.Mistakes}
		puzzles  = puzzles{games, c.Store, &puzzle.Trainer{Store: c.Store, Now: c.Now}}
		mistakes = mistakes{games, c.Store, c.Mistakes, unsettled{free, days}}
		friends  = friends{between}
		analyses = analyses{games}
		imports  = imports{newUploads(c.Store)}
	)
	serve := func(path string, h echo.HandlerFunc) { e.Match([]string{http.MethodGet, http.MethodHead}, path, h) }
	get := func(path string, h handler) { serve(path, s.adapt(h)) }
	post := func(path string, h handler) { e.POST(path, s.adapt(h), readForm(maxFormBytes)) }

	get("/", games.show(free.open))
	post("/", games.act(free.open))
	post("/new", free.startNew)
	get("/review", games.toReview(free.open))
	get("/game.pdn", free.export)

	get("/daily", games.show(days.open))
	get("/daily/:day", games.show(days.open))
	post("/daily/:day", games.act(days.open))
	get("/daily/:day/review", games.toReview(days.open))

	get("/learn", lessons.list)
	get("/puzzles", showDrill(puzzles.next))
	get("/mistakes", mistakes.next)
	for path, set := range map[string]setter{
		"/learn/:name": lessons.set, "/puzzles/:id": puzzles.named, "/daily/:day/puzzle": puzzles.daily, "/mistakes/:id": mistakes.set,
	} {
		get(path, showDrill(set))
		post(path, actOnDrill(set))
	}

	get("/friend", friends.showForm)
	post("/friend", friends.begin)
	get("/friend/:id", friends.show)
	post("/friend/:id", friends.act)
	e.GET("/friend/:id/events", s.adaptStream(friends.stream))
	get("/friend/:id/news", friends.poll)
	get("/friend/:id/qr.svg", friends.qrCode)
	get("/friend/:id/review", friends.toReview)
	get("/friend/:id/game.pdn", friends.export)
	get("/friend/:id/seat/:pass", friends.offerSeat)
	post("/friend/:id/seat/:pass", friends.takeSeat)

	get("/review/:link", reviews.show)
	get("/review/:link/from/:file/:game", reviews.show)
	get("/review/:link/game.pdn", reviews.export)
	get("/review/:link/retry/:ply", practice.begin)
	for _, path := range []string{"/review/:link/try/:ply", "/review/:link/try/:ply/:round"} {
		get(path, games.show(practice.open))
		post(path, games.act(practice.open))
	}

	get("/analysis", analyses.begin)
	get("/analysis/:link", analyses.show)
	post("/analysis/:link", analyses.act)
	get("/analysis/:link/lines", analyses.deepen)
	get("/analysis/:link/review", analyses.toReview)
	get("/analysis/:link/game.pdn", analyses.export)
	get("/editor", showEditor)
	post("/editor", placePiece)

	get("/import", imports.showForm)
	get("/import/:file", imports.show)
	get("/import/:file/:game", imports.open)
	e.POST("/import", s.adapt(imports.receive), limitLargeBodies(32<<20), readForm(maxImportBytes))

	get("/stats", stats.show)
	get("/stats/move", previewRecord)
	post("/stats/move", moveRecord)
	get("/stats/reset", askToReset)
	post("/stats/reset", resetRecord)

	serve(staticRoute, serveStatic)
	serve("/favicon.ico", serveIcon)
	serve("/manifest.webmanifest", serveManifest)
	serve("/robots.txt", serveRobots)
	serve(healthRoute, s.serveHealth)
	return compress(e)
}
