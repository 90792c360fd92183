package store

import (
	"context"
	"time"
)

const retryEvery = time.Second

// Run calls [Store.Retry] every second, and stores what it can of what waits when ctx ends.
func (s *Store) Run(ctx context.Context) {
	ticker := time.NewTicker(retryEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.tidy(ctx)
			_ = s.Retry(ctx) // it logs its own failure
		case <-ctx.Done():
			err := s.storeWaiting(context.WithoutCancel(ctx))
			if waiting, _ := s.Uncounted(); waiting > 0 {
				s.log.Error("stopping with results that wait for the database; the next start takes those that are in the data folder", "games", waiting, "error", err)
			}
			return
		}
	}
}

// Retry opens the database again if it has failed or its file has changed, and
// stores what waits for it. It returns nil only if the database takes changes.
func (s *Store) Retry(ctx context.Context) (err error) {
	defer func() {
		if ctx.Err() == nil {
			s.report(ctx, err)
		}
	}()
	if err := s.reopen(ctx); err != nil {
		return err
	}
	if err := s.storeWaiting(ctx); err != nil {
		return err
	}
	return s.probe(ctx)
}

func (s *Store) storeWaiting(ctx context.Context) error {
	waiting, _ := s.Uncounted()
	if err := s.results.drain(func(batch []Result) error { return s.countWaiting(ctx, batch) }); err != nil {
		return err
	}
	if waiting > 0 {
		s.log.InfoContext(ctx, "the results that waited are stored", "games", waiting)
	}
	return s.storeVisits(ctx)
}

// probe tries a write. As a rule it changes no row, which is enough to find a database locked or read-only and
// lets an idle disk rest. After a failed write it changes one, since only that shows whether the disk has room.
func (s *Store) probe(ctx context.Context) error {
	changesARow := s.writeFailed.Swap(false)
	return s.write(ctx, func(ctx context.Context, tx transaction) error {
		_, err := tx.exec(ctx, `UPDATE uptime SET probed = NOT probed WHERE $1`, changesARow)
		return err
	})
}

// Works reports whether the database took changes when [Store.Retry] last tried.
func (s *Store) Works() bool { return s.failure.Load() == nil }

// report logs how the database is when that changes, since a failure is repeated every second.
func (s *Store) report(ctx context.Context, err error) {
	if err == nil {
		if s.failure.Swap(nil) != nil {
			s.log.InfoContext(ctx, "the database works again")
		}
		return
	}
	if last := s.failure.Swap(new(err.Error())); last == nil || *last != err.Error() {
		s.log.ErrorContext(ctx, "playing without the database for now", "database", s.name(), "error", err)
	}
}

func (s *Store) name() string {
	if s.IsShared() {
		return nameOf(s.shared)
	}
	return s.path
}
