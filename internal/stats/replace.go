package stats

import (
	"cmp"
	"context"
	"errors"

	"dam/internal/daily"
	"dam/internal/player"
)

// Move gives one player's seats, and the names that they have given, to another.
func (s *Service) Move(ctx context.Context, from, to player.Key) error {
	if from == "" {
		return nil
	}
	return cmp.Or(s.Friends.MoveSeats(ctx, from, to), s.Store.MoveSignatures(ctx, from, to))
}

// Delete deletes all that the database has of a player.
func (s *Service) Delete(ctx context.Context, id player.ID) error {
	return errors.Join(s.Friends.Forget(ctx, id.Key()), s.Store.Forget(ctx, id))
}

// ReplaceRecord gives a browser another record, and makes its daily games agree with that.
func ReplaceRecord(p *player.Player, with *player.Record) {
	p.ReplaceRecord(with)
	daily.Reconcile(p)
}
