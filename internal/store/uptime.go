package store

import (
	"context"
	"time"
)

// uptime is, in a statement, the seconds for which any server has been seen to run on the database.
// Ages are told by that and never by a date, so that no jump of a clock makes anything old.
const uptime = `(SELECT seconds FROM uptime)`

// Elapse calls wait, which returns how long it has waited at the least, and adds that to the uptime.
// Time in which several instances wait counts once.
func (s *Store) Elapse(ctx context.Context, wait func() time.Duration) error {
	before, err := rows[int64](ctx, s, `SELECT `+uptime)
	waited := wait()
	if err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx transaction) error {
		// An uptime below the one that was read is that of another database, such as a restored one.
		_, err := tx.exec(ctx, `UPDATE uptime SET seconds = $2 WHERE seconds >= $1 AND seconds < $2`, before[0], before[0]+int64(waited/time.Second))
		return err
	})
}
