package store

import (
	"context"

	"github.com/jmoiron/sqlx"

	"dam/internal/calendar"
)

// KeepOpenings implements [daily.Store].
func (s *Store) KeepOpenings(ctx context.Context, first calendar.Day, lines []string) ([]string, error) {
	found, err := rows[struct{ Day, Moves string }](ctx, s, `SELECT day, moves FROM daily_positions WHERE day BETWEEN ? AND ?`,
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
	err = s.write(ctx, func(ctx context.Context, tx *sqlx.Tx) error {
		for day, line := range missing {
			if _, err := tx.ExecContext(ctx, `INSERT OR IGNORE INTO daily_positions VALUES (?, ?)`, day, line); err != nil {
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
