package main

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"dam/internal/calendar"
	"dam/internal/store"
)

// expire deletes what has outlived its time. It leaves the start alone, which has enough to do.
func expire(ctx context.Context, db *store.Store, log *slog.Logger) {
	const pause = 5 * time.Minute
	every(ctx, pause, func(now time.Time) {
		if err := errors.Join(db.ExpireUploads(ctx, now.Add(pause)), db.Expire(ctx, calendar.Today(now))); err != nil && ctx.Err() == nil {
			log.WarnContext(ctx, "cannot delete what has expired", "error", err)
		}
	})
}
