package store

import (
	"context"

	"dam/internal/player"
)

// Result is a finished game to store.
type Result struct {
	player.Listed
	// Repeat keeps it out of the totals, which have this player's result for the day already.
	Repeat bool
	// Player is whose list it goes in, if anyone's.
	Player player.Key
}

// Count adds a game to the totals and to its player's list, unless its ID is
// there. If the database fails, the game waits for [Store.Run], in memory and in the data folder.
func (s *Store) Count(ctx context.Context, r Result) {
	// While games are waiting, the database is failing: do not make a player wait for it too.
	if waiting, _ := s.Uncounted(); waiting == 0 {
		err := s.count(context.WithoutCancel(ctx), r)
		if err == nil {
			return
		}
		s.log.ErrorContext(ctx, "cannot count a game; results will wait", "error", err)
	}
	s.spool.put(r)
	if !s.results.add(r.ID, r) {
		s.spool.remove(r)
	}
}

// count stores each game's ID and raises the totals in one transaction, which
// is what makes a game count once.
func (s *Store) count(ctx context.Context, results ...Result) error {
	return s.write(ctx, func(ctx context.Context, tx transaction) (err error) {
		for _, r := range results {
			if !r.Repeat {
				err = countOne(ctx, tx, r.Finished)
			}
			if err == nil && r.Player != "" {
				err = addToList(ctx, tx, r.Player, r.Listed)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func countOne(ctx context.Context, tx transaction, f player.Finished) error {
	isNew, err := tx.changes(ctx, `INSERT INTO counted_games VALUES ($1) ON CONFLICT DO NOTHING`, int64(f.ID))
	if !isNew {
		return err
	}
	// The day's row goes first. All results meet there, so in PostgreSQL two batches cannot lock each other out.
	_, err = tx.exec(ctx, `
		INSERT INTO games_per_day VALUES ($1, 1) ON CONFLICT (day) DO UPDATE SET games = games_per_day.games + 1`, f.On.String())
	if err == nil {
		_, err = tx.exec(ctx, `
			INSERT INTO totals VALUES ($1, $2, $3, 1) ON CONFLICT (variant, level, result) DO UPDATE SET games = totals.games + 1`,
			f.Variant.String(), f.Opponent.String(), f.Result.String())
	}
	if err == nil && f.Daily != nil {
		_, err = tx.exec(ctx, `
			INSERT INTO daily_totals VALUES ($1, $2, 1) ON CONFLICT (day, result) DO UPDATE SET games = daily_totals.games + 1`,
			f.Daily.String(), f.Result.String())
	}
	return err
}

// Uncounted returns how many results wait for the database, and how many were
// lost because too many did.
func (s *Store) Uncounted() (waiting, lost int) { return s.results.size() }

func (s *Store) countWaiting(ctx context.Context, batch []Result) error {
	err := s.count(ctx, batch...)
	if err == nil {
		s.spool.remove(batch...)
	}
	return err
}
