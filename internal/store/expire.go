package store

import (
	"context"
	"errors"
	"time"

	"dam/internal/calendar"
	"dam/internal/friend"
	"dam/internal/player"
)

// expireAtOnce is how many things one transaction deletes, so that it holds up no move.
const expireAtOnce = 4

// Expire deletes the players who have been away for more than [player.KeptDays],
// and the games between two people that have not changed for [friend.KeptDays].
func (s *Store) Expire(ctx context.Context, today calendar.Day) error {
	if err := s.storeVisits(ctx); err != nil {
		return err
	}
	return errors.Join(
		expire(ctx, s, deletePlayer, `SELECT id FROM players WHERE last_seen < $1 LIMIT $2`, (today-player.KeptDays).String()),
		expire(ctx, s, deleteFriendGame, `SELECT id FROM friend_games WHERE changed < $1 LIMIT $2`, (today-friend.KeptDays-1).Date().Unix()),
	)
}

// expire removes what a query finds, a little at a time, and leaves the database to others for as long as each step took.
func expire[ID any](ctx context.Context, s *Store, remove func(context.Context, transaction, ID) error, query string, before any) (err error) {
	for more := true; more && err == nil; {
		began := time.Now()
		err = s.write(ctx, func(ctx context.Context, tx transaction) error {
			var ids []ID
			err := tx.list(ctx, &ids, query, before, expireAtOnce)
			for i := 0; i < len(ids) && err == nil; i++ {
				err = remove(ctx, tx, ids[i])
			}
			more = len(ids) == expireAtOnce
			return err
		})
		s.tidy(ctx)
		time.Sleep(time.Since(began))
	}
	return err
}
