package ai

import (
	"context"
	"errors"
	"testing"

	"dam/internal/game"
)

func TestWaitingSearchEndsWithItsRequest(t *testing.T) {
	p := NewPool(1)
	<-p.searchers
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	_, err := p.Reply(ctx, Request{History: game.NewHistory(game.Start(game.Danish)), Level: Hard})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}
