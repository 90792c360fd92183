package store

import (
	"context"
	"maps"
	"slices"

	"dam/internal/calendar"
)

// KeepOpenings implements [daily.Store].
func (s *Store) KeepOpenings(ctx context.Context, first calendar.Day, lines []string) ([]string, error) {
	found, err := rows[struct{ Day, Moves string }](ctx, s, `SELECT day, moves FROM daily_positions WHERE day BETWEEN $1 AND $2`,
		first.String(), (first + calendar.Day(len(lines)-1)).String())
	if err != nil {
		return nil, err
	}
	stored := map[string]string{}
	for _, row := range found {
		stored[row.Day] = row.Moves
	}

	kept, missing := make([]string, len(lines)), map[string]string{}
	for i, line := range lines {
		day := (first + calendar.Day(i)).String()
		if kept[i] = stored[day]; kept[i] == "" {
			kept[i], missing[day] = line, line
		}
	}
	if len(missing) == 0 {
		return kept, nil
	}
	err = s.write(ctx, func(ctx context.Context, tx transaction) error {
		for _, day := range slices.Sorted(maps.Keys(missing)) {
			if _, err := tx.exec(ctx, `INSERT INTO daily_positions VALUES ($1, $2) ON CONFLICT DO NOTHING`, day, missing[day]); err != nil {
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
