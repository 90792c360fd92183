package store

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"dam/internal/player"
)

const retryEvery = time.Second

// Result is a finished game to store.
type Result struct {
	player.Listed
	// Repeat keeps it out of the totals, which have this player's result for the day already.
	Repeat bool
	// Player is whose list it goes in, if anyone's.
	Player player.ID
}

// Count adds a game to the totals and to its player's list, unless its ID is
// there. If the database fails, the game waits in memory for [Store.Run].
func (s *Store) Count(ctx context.Context, r Result) {
	// While games are waiting, the database is failing: do not make a player wait for it too.
	if waiting, _ := s.Uncounted(); waiting == 0 {
		err := s.count(context.WithoutCancel(ctx), r)
		if err == nil {
			return
		}
		s.log.ErrorContext(ctx, "cannot count a game; results will wait in memory", "error", err)
	}
	s.results.add(r.ID, r)
}

// count stores each game's ID and raises the totals in one transaction, which
// is what makes a game count once.
func (s *Store) count(ctx context.Context, results ...Result) error {
	return s.write(ctx, func(ctx context.Context, tx *sqlx.Tx) (err error) {
		for _, r := range results {
			if !r.Repeat {
				err = countOne(ctx, tx, r.Finished)
			}
			if err == nil && r.Player != "" {
				err = list(ctx, tx, r.Player.Key(), r.Listed)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func countOne(ctx context.Context, tx *sqlx.Tx, f player.Finished) error {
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
func (s *Store) Uncounted() (waiting, lost int) { return s.results.size() }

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
// stores what waits for it.
func (s *Store) Retry(ctx context.Context) error {
	if err := s.reopen(ctx); err != nil {
		return err
	}
	waiting, _ := s.Uncounted()
	if err := s.results.drain(func(batch []Result) error { return s.count(ctx, batch...) }); err != nil {
		return err
	}
	if waiting > 0 {
		s.log.InfoContext(ctx, "the database works again", "counted", waiting)
	}
	return s.storeVisits(ctx)
}
