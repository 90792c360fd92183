package handlers_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"dam/internal/compute"
	"dam/internal/fair"
	"dam/internal/handlers/limits"
	"dam/internal/testkit/gametest"
)

// crowdedEngine is too busy to answer, or else takes its time.
type crowdedEngine struct {
	firstMoveEngine
	busy bool
}

func (e *crowdedEngine) Reply(ctx context.Context, req compute.Request) (compute.Answer, error) {
	if e.busy {
		return compute.Answer{}, fair.ErrBusy
	}
	result, err := e.firstMoveEngine.Reply(ctx, req)
	result.Took, result.Rushed = time.Minute, true
	return result, err
}

func TestBusyServerLosesNoMove(t *testing.T) {
	for _, script := range []bool{false, true} {
		s, engine := newSite(t), &crowdedEngine{busy: true}
		s.config.Engine = engine
		s.restart()
		p := s.player()
		p.Script = script
		page := p.Get("/").Tap("c3 d4")
		if script {
			page = page.Do("reply")
		}
		equal(t, "answer", fmt.Sprint(page.Status, " ", page.Header.Get("Retry-After")), "503 1")
		page.Expect("main", "parti er gemt")
		engine.busy = false
		p.Get("/").Expect(".moves", "c3-d4").Do("reply").Expect("#status", "Computeren spillede")
	}
}

func TestAnAddressIsNotRefusedForTimeThatItHasHad(t *testing.T) {
	s := newSite(t)
	s.config.Engine, s.config.Clients = &crowdedEngine{}, limits.New(100)
	s.restart()
	page := s.player().Get("/")
	for range 5 {
		page = move(page).Expect("#status", "mindre tid")
	}
}

func TestRequestsAreLimitedByAddressAndOnlyAProxyCanNameAnother(t *testing.T) {
	// The test's requests come from 192.0.2.1.
	for proxies, want := range map[string]int{"10.0.0.0/8": 4, "192.0.2.0/24": 10} {
		s := newSite(t)
		s.config.Clients, s.config.TrustedProxies = limits.New(2), []netip.Prefix{netip.MustParsePrefix(proxies)}
		s.restart()
		answered := 0
		for i := range 10 {
			p := s.player()
			p.Header = http.Header{"X-Forwarded-For": {fmt.Sprint("198.51.100.7, 203.0.113.", i)}, "X-Forwarded-Proto": {"https"}}
			if page := p.Get("/"); page.Status == http.StatusOK {
				answered++
				equal(t, "Secure", strings.Contains(page.Header.Get("Set-Cookie"), "Secure"), true)
			}
			equal(t, "health", p.Get("/healthz").Status, http.StatusOK)
		}
		equal(t, "answered, trusting "+proxies, answered, want)
	}
}

func TestEveryResponseIsGuardedAndNothingPersonalIsLogged(t *testing.T) {
	s := newSite(t)
	p := s.player()
	link := giveUp(p.Get("/")).Follow(`[data-action="review"]`).URL.Path
	for _, path := range []string{"/", "/daily", "/stats", "/game.pdn", link, "/new", "/nowhere", "/healthz", "/static/old/css/dam.css"} {
		h := p.Get(path).Header
		equal(t, path, h.Get("X-Content-Type-Options")+h.Get("X-Frame-Options")+h.Get("Cache-Control"), "nosniffDENYprivate, no-store")
	}
	for _, secret := range []string{"192.0.2.1", p.Cookie("dam_game"), link} {
		equal(t, "the log has "+secret, strings.Contains(s.log.String(), secret), false)
	}
}

// BenchmarkTap shows that a tap's cost grows little with the length of the game.
func BenchmarkTap(b *testing.B) {
	whole := gametest.LongGame(b, 600)
	for _, plies := range []int{60, 600} {
		b.Run(fmt.Sprint("ply=", plies), func(b *testing.B) {
			s := newSite(b)
			s.config.Log = slog.New(slog.DiscardHandler)
			s.restart()
			p, h := s.player(), whole.Slice(0, plies)
			_, form := s.seat(p, h).Form(`[value="` + h.Position().Paths()[0].Move().From().String() + `"]`)
			header := http.Header{
				"Content-Type": {"application/x-www-form-urlencoded"}, "Hx-Request": {"true"},
				"Accept-Encoding": {"gzip"}, "Cookie": {p.Cookie("dam_game")},
			}
			b.ReportAllocs()
			for b.Loop() {
				request, response := httptest.NewRequestWithContext(b.Context(), http.MethodPost, "/", strings.NewReader(form.Encode())), httptest.NewRecorder()
				request.Header = header
				s.handler.ServeHTTP(response, request)
				if response.Header().Get("Set-Cookie") == "" {
					b.Fatal("the tap selected nothing")
				}
			}
		})
	}
}
