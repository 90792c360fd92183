package store

import (
	"context"
	"database/sql"

	"dam/internal/daily"
)

// KeepOpenings implements [daily.Store].
func (s *Store) KeepOpenings(ctx context.Context, first daily.Day, lines []string) ([]string, error) {
	stored := map[string]string{}
	var day, moves string
	err := s.eachRow(ctx, `SELECT day, moves FROM daily_positions WHERE day BETWEEN ? AND ?`,
		[]any{first.String(), (first + daily.Day(len(lines)-1)).String()},
		[]any{&day, &moves}, func() { stored[day] = moves })
	if err != nil {
		return nil, err
	}

	kept, missing := make([]string, len(lines)), map[string]string{}
	for i, line := range lines {
		day := (first + daily.Day(i)).String()
		if kept[i] = stored[day]; kept[i] == "" {
			kept[i], missing[day] = line, line
		}
	}
	if len(missing) == 0 {
		return kept, nil
	}
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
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
