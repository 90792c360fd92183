package store

import (
	"context"
	"maps"
	"slices"

	"dam/internal/calendar"
)

// KeepOpenings implements [daily.Store].
func (s *Store) KeepOpenings(ctx context.Context, first calendar.Day, lines []string) ([]string, error) {
	type row struct {
		Day   dayColumn
		Moves string
	}
	last := first + calendar.Day(len(lines)-1)
	found, err := rows[row](ctx, s, `SELECT day, moves FROM daily_positions WHERE day BETWEEN $1 AND $2`, first.String(), last.String())
	if err != nil {
		return nil, err
	}
	kept, missing := slices.Clone(lines), map[calendar.Day]string{}
	for i, line := range lines {
		missing[first+calendar.Day(i)] = line
	}
	for _, row := range found {
		kept[row.Day.Day-first] = row.Moves
		delete(missing, row.Day.Day)
	}
	if len(missing) == 0 {
		return kept, nil
	}
	err = s.write(ctx, func(ctx context.Context, tx transaction) error {
		for _, day := range slices.Sorted(maps.Keys(missing)) {
			if _, err := tx.exec(ctx, `INSERT INTO daily_positions VALUES ($1, $2) ON CONFLICT DO NOTHING`, day.String(), missing[day]); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		// The days that were read still hold, so this is no reason to fail.
		s.log.WarnContext(ctx, "cannot store a daily position", "error", err)
	}
	return kept, nil
}
