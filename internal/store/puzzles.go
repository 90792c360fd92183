package store

import (
	"context"
	"database/sql"
	"errors"

	"dam/internal/glicko"
	"dam/internal/player"
	"dam/internal/puzzle"
)

type tryRow struct {
	Number  int
	Puzzle  puzzle.ID
	Day     dayColumn
	Outcome puzzle.Outcome
	glicko.Rating
}

const latestTries = `
	SELECT number, puzzle, day, outcome, value, deviation, volatility FROM puzzle_tries WHERE player = $1 ORDER BY number DESC LIMIT $2`

// AllTries is more than there are puzzles.
const AllTries = 1 << 20

// Tries returns a player's latest tries at puzzles.
func (s *Store) Tries(ctx context.Context, key player.Key, most int) (tries puzzle.Tries, _ error) {
	found, err := rows[tryRow](ctx, s, latestTries, key, most)
	for _, row := range found {
		tries = append(tries, puzzle.Try{Puzzle: row.Puzzle, Outcome: row.Outcome, On: row.Day.Day, Rating: row.Rating})
	}
	return tries, err
}

// HasTried reports whether a player has had their first try at a puzzle.
func (s *Store) HasTried(ctx context.Context, key player.Key, id puzzle.ID) (bool, error) {
	found, err := rows[int](ctx, s, `SELECT number FROM puzzle_tries WHERE player = $1 AND puzzle = $2`, key, id)
	return len(found) > 0, err
}

// PuzzleRatings implements [puzzle.Store].
func (s *Store) PuzzleRatings(ctx context.Context) (map[puzzle.ID]float64, error) {
	found, err := rows[tryRow](ctx, s, `SELECT puzzle, value FROM puzzle_ratings`)
	ratings := make(map[puzzle.ID]float64, len(found))
	for _, row := range found {
		ratings[row.Puzzle] = row.Value
	}
	return ratings, err
}

// KeepTry implements [puzzle.Store].
func (s *Store) KeepTry(ctx context.Context, key player.Key, t puzzle.Try, estimate glicko.Rating, rate puzzle.Rate) error {
	return s.write(ctx, func(ctx context.Context, tx transaction) error {
		if err := enrol(ctx, tx, key); err != nil {
			return err
		}
		last, rated := tryRow{Rating: t.Rating}, glicko.Rating{}
		if err := tx.get(ctx, &last, latestTries, key, 1); err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		// The update changes nothing, but returns the row and in PostgreSQL locks it.
		err := tx.get(ctx, &rated, `
			INSERT INTO puzzle_ratings (puzzle, value, deviation, volatility) VALUES ($1, $2, $3, $4)
			ON CONFLICT (puzzle) DO UPDATE SET puzzle = $1 RETURNING value, deviation, volatility`,
			t.Puzzle, estimate.Value, estimate.Deviation, estimate.Volatility)
		if err != nil {
			return err
		}

		solver, rated := rate(last.Rating, rated)
		isFirst, err := tx.changes(ctx, `
			INSERT INTO puzzle_tries (player, number, puzzle, day, outcome, value, deviation, volatility)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
			key, last.Number+1, t.Puzzle, t.On.String(), t.Outcome, solver.Value, solver.Deviation, solver.Volatility)
		if isFirst {
			_, err = tx.exec(ctx, `UPDATE puzzle_ratings SET value = $2, deviation = $3, volatility = $4 WHERE puzzle = $1`,
				t.Puzzle, rated.Value, rated.Deviation, rated.Volatility)
		}
		return err
	})
}
