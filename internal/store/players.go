package store

import (
	"context"

	"dam/internal/opponent"
	"dam/internal/player"
)

// enrol notes a player as seen. In PostgreSQL that also locks their row, so that their changes take turns.
func enrol(ctx context.Context, tx transaction, key player.Key) error {
	_, err := tx.exec(ctx, `
		INSERT INTO players (id, seen_at) VALUES ($1, `+uptime+`)
		ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at WHERE players.seen_at < excluded.seen_at`, key)
	return err
}

// addToList adds a game to its player's list, unless it is there, and drops the oldest beyond [player.KeptGames].
func addToList(ctx context.Context, tx transaction, key player.Key, r player.Listed) error {
	daily := ""
	if r.Daily != nil {
		daily = r.Daily.String()
	}
	if err := enrol(ctx, tx, key); err != nil {
		return err
	}
	var last int
	if err := tx.get(ctx, &last, `SELECT coalesce(max(number), 0) FROM finished_games WHERE player = $1`, key); err != nil {
		return err
	}
	_, err := tx.exec(ctx, `
		INSERT INTO finished_games (player, number, game, day, variant, level, result, daily, moves, hints, undos, guarded, link, against)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) ON CONFLICT DO NOTHING`,
		key, last+1, int64(r.ID), r.On.String(), r.Variant.String(), r.Opponent.String(), r.Result.String(), daily,
		r.Moves, r.Hints, r.Undos, r.Guarded, r.Link, r.Against)
	if err != nil {
		return err
	}
	_, err = tx.exec(ctx, `
		DELETE FROM finished_games WHERE player = $1 AND number <= (SELECT max(number) FROM finished_games WHERE player = $1) - $2`,
		key, player.KeptGames)
	return err
}

// Games returns a player's finished games, the newest first. It leaves out those under rules that this release lacks.
func (s *Store) Games(ctx context.Context, id player.ID) (games []player.Listed, _ error) {
	type row struct {
		Day, Daily    dayColumn
		Variant       variantColumn
		Level         opponent.ID
		Result        resultColumn
		Link, Against string
		Blunders      *int
		player.Effort
	}
	found, err := rows[row](ctx, s, `
		SELECT day, variant, level, result, daily, moves, hints, undos, guarded, link, against, blunders
		FROM finished_games WHERE player = $1 ORDER BY number DESC`, id.Key())
	for _, row := range found {
		if !row.Variant.isKnown {
			continue
		}
		finished := player.Finished{
			Pairing: player.Pairing{Variant: row.Variant.Variant, Opponent: row.Level},
			Effort:  row.Effort, Result: row.Result.Result, On: row.Day.Day, Daily: row.Daily.orNil(),
		}
		games = append(games, player.Listed{Finished: finished, Link: row.Link, Against: row.Against, Blunders: row.Blunders})
	}
	return games, err
}

// visitLasts is the seconds in which another visit is not worth a write. Expiry allows for that.
const visitLasts = 60 * 60

// Seen notes that a player has been here, which puts their expiry off. [Store.Run] stores it.
func (s *Store) Seen(key player.Key) { s.visits.add(key, key) }

func (s *Store) storeVisits(ctx context.Context) error {
	return s.visits.drain(func(batch []player.Key) error {
		return s.write(ctx, func(ctx context.Context, tx transaction) error {
			for _, key := range batch {
				if _, err := tx.exec(ctx, `UPDATE players SET seen_at = `+uptime+` WHERE id = $1 AND seen_at < `+uptime+` - $2`, key, visitLasts); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// Forget deletes all that is kept under a player's ID, also what still waits for the database, and their name from other players' lists.
func (s *Store) Forget(ctx context.Context, id player.ID) error {
	s.results.change(func(r Result) Result {
		if r.Player == id.Key() {
			r.Player, r.Link = "", ""
			s.spool.put(r)
		}
		return r
	})
	var hadNames bool
	err := s.write(ctx, func(ctx context.Context, tx transaction) (err error) {
		if hadNames, err = deleteNames(ctx, tx, id.Key()); err != nil {
			return err
		}
		return deleteRows(ctx, tx, id.Key())
	})
	if hadNames {
		s.erase()
	}
	s.tidy(ctx)
	return err
}

func deletePlayer(ctx context.Context, tx transaction, key player.Key) error {
	if _, err := deleteNames(ctx, tx, key); err != nil {
		return err
	}
	return deleteRows(ctx, tx, key)
}

func deleteRows(ctx context.Context, tx transaction, key player.Key) error {
	_, err := tx.exec(ctx, `DELETE FROM players WHERE id = $1`, key)
	for _, table := range [...]string{"finished_games", "lesson_stars", "puzzle_tries", "mistakes"} {
		if err == nil {
			_, err = tx.exec(ctx, `DELETE FROM `+table+` WHERE player = $1`, key)
		}
	}
	return err
}
