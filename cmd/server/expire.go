package main

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"dam/internal/store"
)

// expire counts the time that passes, and deletes what has outlived its time. It leaves the start alone, which has enough to do.
func expire(ctx context.Context, db *store.Store, log *slog.Logger) {
	const pause = time.Minute
	sleep := func() time.Duration {
		select {
		case <-ctx.Done():
			return 0
		case <-time.After(pause):
			return pause
		}
	}
	for ctx.Err() == nil {
		err := db.Elapse(ctx, sleep)
		if err == nil {
			err = errors.Join(db.ExpireUploads(ctx, time.Now().Add(pause)), db.Expire(ctx))
		}
		if err != nil && ctx.Err() == nil && db.Works() { // or else the store has said what is wrong
			log.WarnContext(ctx, "cannot delete what has expired", "error", err)
		}
	}
}
