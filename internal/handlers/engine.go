package handlers

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/handlers/limits"
	"dam/internal/metrics"
	"dam/internal/opponent"
)

// allowance is the time on a core, and the room in the database, that one client may take.
type allowance struct {
	client *limits.Client
	now    func() time.Time
}

// spend runs work and charges the time that it reports, unless the client has
// had too much. It tells the work whether to hurry.
func (a allowance) spend(work func(hurry bool) time.Duration) error {
	standing := a.client.Standing(a.now())
	if standing == limits.Exhausted {
		return echo.ErrTooManyRequests
	}
	took := work(standing == limits.InDebt)
	a.client.Charge(a.now(), took)
	return nil
}

// time is like spend, for work that cannot hurry and has the core for as long as it takes.
func (a allowance) time(work func()) error {
	return a.spend(func(bool) time.Duration {
		began := time.Now()
		work()
		return time.Since(began)
	})
}

// keep reports whether the client may have one more game stored.
func (a allowance) keep() bool { return a.client.Keep(a.now()) }

// invite returns an error unless the client may begin one more game between two people.
func (a allowance) invite() error {
	if !a.client.Invite(a.now()) {
		return errManyGames
	}
	return nil
}

// meteredEngine is an [opponent.Engine] that thinks on a client's allowance, and says what it took.
type meteredEngine struct {
	engine    opponent.Engine
	allowance allowance
	metrics   *metrics.Metrics
	header    http.Header
}

func (m meteredEngine) Reply(ctx context.Context, req opponent.Request) (opponent.Answer, error) {
	answer, err := m.meter(func(hurry bool) (opponent.Answer, error) {
		req.Hurry = hurry
		return m.engine.Reply(ctx, req)
	})
	if err == nil {
		m.metrics.Reply(req.Opponent.ID, answer)
	}
	return answer, err
}

func (m meteredEngine) Hint(ctx context.Context, h *game.History, among []game.Move) (opponent.Answer, error) {
	return m.meter(func(bool) (opponent.Answer, error) { return m.engine.Hint(ctx, h, among) })
}

func (m meteredEngine) Analyse(ctx context.Context, h *game.History, among []game.Move, l ai.Limits) (opponent.Answer, error) {
	return m.meter(func(bool) (opponent.Answer, error) { return m.engine.Analyse(ctx, h, among, l) })
}

func (m meteredEngine) Study(ctx context.Context, w opponent.Work) (time.Duration, error) {
	return m.meterWork(ctx, m.engine.Study, w)
}

func (m meteredEngine) Glance(ctx context.Context, w opponent.Work) (time.Duration, error) {
	return m.meterWork(ctx, m.engine.Glance, w)
}

func (m meteredEngine) meterWork(ctx context.Context, run func(context.Context, opponent.Work) (time.Duration, error), w opponent.Work) (time.Duration, error) {
	answer, err := m.meter(func(bool) (opponent.Answer, error) {
		took, err := run(ctx, w)
		return opponent.Answer{Took: took}, err
	})
	return answer.Took, err
}

func (m meteredEngine) meter(search func(hurry bool) (opponent.Answer, error)) (answer opponent.Answer, err error) {
	if refused := m.allowance.spend(func(hurry bool) time.Duration {
		answer, err = search(hurry)
		return answer.Took
	}); refused != nil {
		return answer, refused
	}
	m.header.Set("Server-Timing", fmt.Sprintf(`think;dur=%d;desc="depth %d"`, answer.Took.Milliseconds(), answer.Depth))
	return answer, err
}
