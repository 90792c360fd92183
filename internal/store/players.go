package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"

	"dam/internal/calendar"
	"dam/internal/game"
	"dam/internal/opponent"
	"dam/internal/player"
)

// expireAtOnce is how many players one transaction deletes, so that it holds up no result.
const expireAtOnce = 20

// playerKey is what the database knows a player by, so that a copy of it lets nobody act as them.
func playerKey(id player.ID) string {
	sum := sha256.Sum256([]byte(id))
	return hex.EncodeToString(sum[:])
}

// list adds a game to its player's list, unless it is there, and drops the oldest beyond [player.KeptGames].
func list(ctx context.Context, tx *sql.Tx, key string, r player.Listed) error {
	daily := ""
	if r.Daily != nil {
		daily = r.Daily.String()
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO players (id, last_seen) VALUES ($1, $2)
		ON CONFLICT (id) DO UPDATE SET last_seen = $2 WHERE players.last_seen < $2`, key, r.On.String())
	if err != nil {
		return err
	}
	var last int
	if err := tx.QueryRowContext(ctx, `SELECT coalesce(max(number), 0) FROM finished_games WHERE player = $1`, key).Scan(&last); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO finished_games (player, number, game, day, variant, level, result, daily, moves, hints, undos, link)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING`,
		key, last+1, int64(r.ID), r.On.String(), r.Variant.String(), r.Opponent.String(), r.Result.String(), daily, r.Moves, r.Hints, r.Undos, r.Link)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		DELETE FROM finished_games WHERE player = $1 AND number <= (SELECT max(number) FROM finished_games WHERE player = $1) - $2`,
		key, player.KeptGames)
	return err
}

// Games returns a player's finished games, the newest first.
func (s *Store) Games(ctx context.Context, id player.ID) ([]player.Listed, error) {
	type row struct {
		Day, Variant, Level, Result, Daily, Link string
		player.Effort
	}
	found, err := rows[row](ctx, s, `
		SELECT day, variant, level, result, daily, moves, hints, undos, link
		FROM finished_games WHERE player = $1 ORDER BY number DESC`, playerKey(id))
	games := make([]player.Listed, len(found))
	for i, row := range found {
		g := &games[i]
		g.Opponent, g.Result, g.Effort, g.Link = opponent.ID(row.Level), player.ParseResult(row.Result), row.Effort, row.Link
		g.Variant, _ = game.ParseVariant(row.Variant)
		g.On, _ = calendar.ParseDay(row.Day)
		if day, isDaily := calendar.ParseDay(row.Daily); isDaily {
			g.Daily = &day
		}
	}
	return games, err
}

// Seen notes that a player has been here, which puts their expiry off. [Store.Run] stores it.
func (s *Store) Seen(id player.ID, day calendar.Day) { s.visits.add(visit{id, day}, visit{id, day}) }

type visit struct {
	player player.ID
	day    calendar.Day
}

func (s *Store) storeVisits(ctx context.Context) error {
	return s.visits.drain(func(batch []visit) error {
		return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			for _, v := range batch {
				if _, err := tx.ExecContext(ctx, `UPDATE players SET last_seen = $2 WHERE id = $1 AND last_seen < $2`, playerKey(v.player), v.day.String()); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// Forget deletes all that is kept under a player's ID, also what still waits for the database.
func (s *Store) Forget(ctx context.Context, id player.ID) error {
	s.results.change(func(r Result) Result {
		if r.Player == id {
			r.Player, r.Link = "", ""
		}
		return r
	})
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return deletePlayer(ctx, tx, playerKey(id)) })
}

// Expire deletes the players who have been away for more than [player.KeptDays].
func (s *Store) Expire(ctx context.Context, today calendar.Day) error {
	for {
		if err := s.storeVisits(ctx); err != nil {
			return err
		}
		away, err := rows[string](ctx, s, `SELECT id FROM players WHERE last_seen < $1 LIMIT $2`, (today - player.KeptDays).String(), expireAtOnce)
		if err != nil || len(away) == 0 {
			return err
		}
		if err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
			for i := 0; i < len(away) && err == nil; i++ {
				err = deletePlayer(ctx, tx, away[i])
			}
			return err
		}); err != nil {
			return err
		}
	}
}

func deletePlayer(ctx context.Context, tx *sql.Tx, key string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM finished_games WHERE player = $1`, key)
	if err == nil {
		_, err = tx.ExecContext(ctx, `DELETE FROM players WHERE id = $1`, key)
	}
	return err
}
