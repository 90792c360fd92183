// Package handlers is the site's router, its middleware and its error pages. Each part of the site has
// a package below it, whose handlers read a request, call a service and draw the answer. None holds a rule of the game.
package handlers

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"dam/internal/analysis"
	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/group"
	"dam/internal/handlers/aboutpages"
	"dam/internal/handlers/browserpages"
	"dam/internal/handlers/friendpages"
	"dam/internal/handlers/grouppages"
	"dam/internal/handlers/learnpages"
	"dam/internal/handlers/lobbypages"
	"dam/internal/handlers/playpages"
	"dam/internal/handlers/settingspages"
	"dam/internal/handlers/statspages"
	"dam/internal/handlers/studypages"
	"dam/internal/handlers/teachpages"
	"dam/internal/handlers/tournamentpages"
	"dam/internal/handlers/web"
	"dam/internal/learning"
	"dam/internal/linking"
	"dam/internal/live"
	"dam/internal/lobby"
	"dam/internal/play"
	"dam/internal/player"
	"dam/internal/preview"
	"dam/internal/pubsub"
	"dam/internal/routes"
	"dam/internal/stats"
	"dam/internal/teaching"
	"dam/internal/tournament"
	"dam/internal/upload"
	"dam/internal/view/aboutview"

	"github.com/labstack/echo/v4"

	"dam/internal/daily"
	"dam/internal/friend"
	"dam/internal/handlers/cookies"
	"dam/internal/handlers/limits"
	"dam/internal/metrics"
	"dam/internal/mistake"
	"dam/internal/puzzle"
	"dam/internal/review"
	"dam/internal/store"
)

// Config is all that the handlers depend on.
type Config struct {
	Engine  compute.Engine
	Reviews *review.Reviewer
	Store   *store.Store
	// Hub carries the news of games between two people. Closing it ends their streams.
	Hub     *pubsub.Hub
	Cookies *cookies.Signer
	Metrics *metrics.Metrics

	// Host is who runs the site, for the page on privacy.
	Host aboutview.Host

	// Clients has the limits for each address, or is nil if there are none.
	Clients        *limits.Clients
	TrustedProxies []netip.Prefix

	Log    *slog.Logger
	Now    func() time.Time
	Time   live.Timekeeper // for the clocks, which no date may move
	Random func() uint64   // safe for concurrent use
}

// site is what the middleware and the error pages need.
type site struct {
	*web.Site
	metrics       *metrics.Metrics
	databaseWorks func() bool
	painter       *preview.Painter
}

// signedCookies are in the order that they are kept when room is short.
var signedCookies = []web.SignedCookie{
	{Name: player.RecordCookie, Merge: (*player.Player).MergeRecord},
	{Name: play.FreeCookie},
	{Name: daily.Cookie, Merge: daily.Merge},
	{Name: review.PracticeCookie},
}

func (c Config) liveGames() *live.Service {
	return &live.Service{Store: c.Store, Hub: c.Hub, Now: c.Now, Time: c.Time, ReviewLink: friendpages.ReviewLink}
}

func (c Config) tournaments() *tournament.Service {
	return tournament.NewService(c.Store, c.liveGames(), c.groups())
}

func (c Config) groups() *group.Service {
	return &group.Service{Store: c.Store, Hub: c.Hub, Now: c.Now}
}

// Run does the site's work that no request asks for, until ctx ends.
func Run(ctx context.Context, c Config) {
	var background sync.WaitGroup
	background.Go(func() { c.tournaments().Run(ctx, c.Log) })
	c.liveGames().WatchFlags(ctx, c.Log)
	background.Wait()
}

// New returns the handler for the whole site.
func New(c Config) http.Handler {
	friends := c.liveGames()
	groups := c.groups()
	assignments := &teaching.Service{Store: c.Store, Hub: c.Hub}
	teacher := teachpages.Handlers{Groups: groups, Teaching: assignments, Random: c.Random}
	tournaments := tournamentpages.Handlers{Groups: groups, Tournaments: c.tournaments()}
	finder := &mistake.Finder{Store: c.Store, Examiner: c.Reviews}
	numbers := &stats.Service{Store: c.Store, Finder: finder, Metrics: c.Metrics}
	links := &linking.Service{Store: c.Store, Seats: friends, Now: c.Now}
	putAway := func(r *web.Request) {
		stats.PutAway(r.Context(), play.Free{Player: r.Player, Today: r.Today, Random: c.Random})
		r.KeepSettings(r.Settings().Undated()) // the browser keeps its looks, but they override none of its next player's
	}
	progress := &learning.Service{Store: c.Store, Trainer: &puzzle.Trainer{Store: c.Store, Now: c.Now}, Finder: finder, Refutations: coach.NewMemory()}
	uploads := upload.NewKeeper(c.Store, c.Log, c.Now)
	analyses := &analysis.Keeper{Store: c.Store, Imports: uploads, Now: c.Now, Random: c.Random}
	seeks := &lobby.Service{Store: c.Store, Games: friends, Reached: c.Metrics.Seek}
	tables := friendpages.Handlers{Games: friends, Groups: groups, Lobby: seeks, Invitations: friend.Service{Games: friends, Random: c.Random}}
	s := &site{
		Site: &web.Site{
			Signer: c.Cookies, Cookies: signedCookies, Clients: c.Clients, Players: numbers, PutAway: putAway, FindUrgent: tables.FindUrgent, Log: c.Log, Now: c.Now,
		},
		metrics: c.Metrics, databaseWorks: c.Store.Works, painter: preview.NewPainter(),
	}

	e := echo.New()
	e.HTTPErrorHandler = s.showError
	e.IPExtractor, e.SchemeExtractor = addressBehind(c.TrustedProxies), scheme
	e.Pre(web.TakeLanguageFromPath)
	e.Use(
		s.observe,
		recoverPanics,
		setSecurityHeaders,
		s.limitRequests,
		refuseCrossSitePosts,
	)

	for _, part := range []interface{ AddRoutes(web.Router) }{
		aboutpages.Handlers{Host: c.Host},
		playpages.Handlers{
			Engine: c.Engine, Metrics: c.Metrics, Openings: daily.Openings{Store: c.Store, Log: c.Log}, Stats: numbers, Learning: progress, Friends: friends, Random: c.Random,
		},
		tables,
		lobbypages.Handlers{Lobby: seeks},
		grouppages.Handlers{Groups: groups, Parts: []grouppages.Part{tournaments.Part, teacher.Part}},
		tournaments,
		teacher,
		learnpages.Handlers{Engine: c.Engine, Learning: progress, Teaching: assignments, Tournaments: tournaments.Tournaments, Random: c.Random},
		studypages.Handlers{Engine: c.Engine, Reviews: c.Reviews, Uploads: uploads, Analyses: analyses, Totals: c.Store},
		statspages.Handlers{Stats: numbers, Learning: progress, Friends: friends, Links: links},
		settingspages.Handlers{},
		browserpages.Handlers{Links: links, PutAway: putAway},
	} {
		part.AddRoutes(web.Router{Echo: e, Site: s.Site})
	}
	for path, serve := range map[routes.Pattern]echo.HandlerFunc{
		routes.Static: serveStatic, routes.Icon: serveIcon, routes.Manifest: serveManifest, routes.Worker: serveWorker,
		routes.Robots: serveRobots, routes.Sitemap: serveSitemap, routes.Preview: s.servePreview, routes.Health: s.serveHealth,
	} {
		e.Match([]string{http.MethodGet, http.MethodHead}, string(path), serve)
	}
	return compress(e)
}
