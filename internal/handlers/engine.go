package handlers

import (
	"context"
	"fmt"
	"net/http"

	"dam/internal/metrics"
	"dam/internal/opponent"
)

// meteredEngine tells the metrics and the client what each of the computer's moves took.
type meteredEngine struct {
	opponent.Engine
	metrics *metrics.Metrics
	header  http.Header
}

func (m meteredEngine) Reply(ctx context.Context, req opponent.Request) (opponent.Answer, error) {
	answer, err := m.Engine.Reply(ctx, req)
	if err == nil {
		m.metrics.Reply(req.Opponent.ID, answer)
		m.header.Set("Server-Timing", fmt.Sprintf(`think;dur=%d;desc="depth %d"`, answer.Took.Milliseconds(), answer.Depth))
	}
	return answer, err
}
