package store

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"sync"
	"time"

	"dam/internal/player"
)

const (
	// maxBacklog is how many results wait in memory for a database that fails.
	maxBacklog = 50_000
	// batchSize keeps a transaction of waiting results well within patience.
	batchSize  = 200
	retryEvery = time.Second
)

// Count adds a game to the totals, unless its ID has been counted. If the
// database fails, the game waits in memory for [Store.Run].
func (s *Store) Count(ctx context.Context, f player.Finished) {
	// While games are waiting, the database is failing: do not make a player wait for it too.
	if waiting, _ := s.Uncounted(); waiting == 0 {
		err := s.count(context.WithoutCancel(ctx), f)
		if err == nil {
			return
		}
		s.log.ErrorContext(ctx, "cannot count a game; results will wait in memory", "error", err)
	}
	s.backlog.add(f)
}

// count stores each game's ID and raises the totals in one transaction, which
// is what makes a game count once.
func (s *Store) count(ctx context.Context, games ...player.Finished) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, f := range games {
			if err := countOne(ctx, tx, f); err != nil {
				return err
			}
		}
		return nil
	})
}

func countOne(ctx context.Context, tx *sql.Tx, f player.Finished) error {
	inserted, err := tx.ExecContext(ctx, `INSERT OR IGNORE INTO counted_games VALUES (?)`, int64(f.ID))
	if err != nil {
		return err
	}
	if n, err := inserted.RowsAffected(); n == 0 {
		return err
	}
	const orRaise = ` ON CONFLICT DO UPDATE SET games = games + 1`
	_, err = tx.ExecContext(ctx, `INSERT INTO totals VALUES (?, ?, ?, 1)`+orRaise, f.Variant.String(), f.Opponent.String(), f.Result.String())
	if err == nil {
		_, err = tx.ExecContext(ctx, `INSERT INTO games_per_day VALUES (?, 1)`+orRaise, f.On.String())
	}
	if err == nil && f.Daily != nil {
		_, err = tx.ExecContext(ctx, `INSERT INTO daily_totals VALUES (?, ?, 1)`+orRaise, f.Daily.String(), f.Result.String())
	}
	return err
}

// Uncounted returns how many results wait for the database, and how many were
// lost because too many did.
func (s *Store) Uncounted() (waiting, lost int) {
	s.backlog.mu.Lock()
	defer s.backlog.mu.Unlock()
	return len(s.backlog.games), s.backlog.lost
}

// Run calls [Store.Retry] every second, and a last time when ctx ends.
func (s *Store) Run(ctx context.Context) {
	ticker := time.NewTicker(retryEvery)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
		err := s.Retry(context.WithoutCancel(ctx))
		if waiting, _ := s.Uncounted(); waiting > 0 && ctx.Err() != nil {
			s.log.Error("stopping with results that were never counted", "games", waiting, "error", err)
		}
	}
}

// Retry opens the database again if it has failed or its file has changed, and
// counts the results that wait.
func (s *Store) Retry(ctx context.Context) error {
	if err := s.reopen(ctx); err != nil {
		return err
	}
	waiting := s.backlog.list()
	for batch := range slices.Chunk(waiting, batchSize) {
		if err := s.count(ctx, batch...); err != nil {
			return err
		}
		s.backlog.remove(batch)
	}
	if len(waiting) > 0 {
		s.log.InfoContext(ctx, "the database works again", "counted", len(waiting))
	}
	return nil
}

// backlog holds the results that the database has not taken.
type backlog struct {
	mu    sync.Mutex
	games map[uint64]player.Finished
	lost  int
}

func (b *backlog) add(f player.Finished) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch _, waiting := b.games[f.ID]; {
	case waiting:
	case len(b.games) >= maxBacklog:
		b.lost++
	case b.games == nil:
		b.games = map[uint64]player.Finished{f.ID: f}
	default:
		b.games[f.ID] = f
	}
}

func (b *backlog) list() []player.Finished {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Collect(maps.Values(b.games))
}

func (b *backlog) remove(counted []player.Finished) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, f := range counted {
		delete(b.games, f.ID)
	}
}
