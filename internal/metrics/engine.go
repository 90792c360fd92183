package metrics

import (
	"context"
	"fmt"
	"net/http"

	"dam/internal/compute"
)

// Engine counts what each of the computer's moves takes, and says it in the header of an answer.
type Engine struct {
	compute.Engine
	Metrics *Metrics
	Header  http.Header
}

// Reply implements [compute.Engine].
func (e Engine) Reply(ctx context.Context, req compute.Request) (compute.Answer, error) {
	answer, err := e.Engine.Reply(ctx, req)
	if err == nil {
		e.Metrics.Reply(req.Opponent.ID, answer)
		e.Header.Set("Server-Timing", fmt.Sprintf(`think;dur=%d;desc="depth %d"`, answer.Took.Milliseconds(), answer.Depth))
	}
	return answer, err
}
