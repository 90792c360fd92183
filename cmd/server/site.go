package main

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/pprof"
	"runtime"
	"sync"
	"time"

	"dam/internal/ai/book"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/compute"
	"dam/internal/handlers"
	"dam/internal/handlers/cookies"
	"dam/internal/handlers/limits"
	"dam/internal/keys"
	"dam/internal/metrics"
	"dam/internal/pubsub"
	"dam/internal/review"
	"dam/internal/timekeeper"
)

// site is the parts of the server, wired together and with their background work running.
type site struct {
	public, admin http.Handler
	close         func()
}

func openSite(ctx context.Context, cfg *config, log *slog.Logger) (*site, error) {
	ring, db, err := openStorage(ctx, cfg, log)
	if err != nil {
		return nil, err
	}
	ring.Report(log) // not earlier, so that a start that fails prints only why

	// With a thread to spare beyond the searches, a tap is seen at once. Go would otherwise look for it only every 10 ms.
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 1)
	book.ReadAll()
	smallNets, endings := eval.SmallNets(), endgame.NewLibrary(cfg.endings, cfg.data, log)
	pool := compute.NewPool(compute.PoolConfig{Cores: cores, MaxWaiting: cfg.maxQueue, Evaluator: eval.NewClassic(), Small: smallNets, Master: eval.MasterNets(), Endings: endings})
	reviews := review.NewReviewer(review.Config{
		Store: db, Cores: cores, MaxWaiting: cfg.maxQueue, Evaluator: smallNets, Endings: endings, Nodes: coach.NodesPerMove,
		Yield: pool.Yield, Hurry: pool.Hurry, Beat: review.Beat, Log: log,
	})
	figures := metrics.New(pool, reviews, db)

	// The background work outlasts ctx, since requests in flight may still count games.
	work, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var background sync.WaitGroup
	background.Go(func() { db.Run(work) })
	background.Go(func() { db.RunExpiry(work) })
	background.Go(func() { reviews.Run(work) })
	background.Go(func() { loadEndings(work, endings, pool.Yield, log) })
	background.Go(func() { endings.LoadOnDemand(work, func() { pool.Yield(work) }) })

	// Streams never end by themselves, so they are ended as the stop begins.
	hub := pubsub.NewHub()
	context.AfterFunc(ctx, hub.Close)
	background.Go(func() { db.Relay(work, hub) })
	signer := cookies.NewSigner(ring.All().Bytes())
	if cfg.sharesKeys() {
		background.Go(func() { ring.Follow(work, db, func(all keys.List) { signer.Use(all.Bytes()) }) })
	}

	keeper := timekeeper.New(db)
	parts := handlers.Config{
		Engine: pool, Reviews: reviews, Store: db, Hub: hub, Cookies: signer, Metrics: figures,
		Clients: limits.New(cfg.rateLimit), TrustedProxies: cfg.proxies, Host: cfg.host,
		Log: log, Now: time.Now, Time: keeper, Random: rand.Uint64,
	}
	// The pulse ends as the stop begins, since that is when players lose their way in.
	pulse, stopPulse := context.WithCancel(ctx)
	background.Go(func() { keeper.Run(pulse) })
	background.Go(func() { handlers.Run(pulse, parts) })

	return &site{
		public: handlers.New(parts),
		admin:  adminHandler(figures),
		close: func() {
			stopPulse()
			stopWork()
			background.Wait()
			if err := db.Close(); err != nil {
				log.Error("closing the database", "error", err)
			}
		},
	}, nil
}

func adminHandler(figures *metrics.Metrics) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/metrics", figures.Handler())
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}
