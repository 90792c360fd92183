package store

import (
	"context"

	"dam/internal/game"
	"dam/internal/live"
	"dam/internal/player"
	"dam/internal/review"
)

func sign(ctx context.Context, tx transaction, all ...live.Signature) error {
	for _, s := range all {
		if _, err := tx.exec(ctx, `
			INSERT INTO signatures (player, game, side) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, s.Player, int64(s.Match), int(s.Side)); err != nil {
			return err
		}
	}
	return nil
}

// MoveSignatures lets a browser that takes another key go on deleting the names that it has given.
func (s *Store) MoveSignatures(ctx context.Context, from, to player.Key) error {
	if from == to {
		return nil
	}
	return unavailable(s.write(ctx, func(ctx context.Context, tx transaction) error {
		moved, err := tx.changes(ctx, `
			INSERT INTO signatures (player, game, side) SELECT $2, game, side FROM signatures WHERE player = $1 ON CONFLICT DO NOTHING`, from, to)
		if moved {
			err = enrol(ctx, tx, to) // signatures expire with their player's row
		}
		if err == nil {
			_, err = tx.exec(ctx, `DELETE FROM signatures WHERE player = $1`, from)
		}
		return err
	}))
}

// namedRow is a game between two people in one player's list.
type namedRow struct {
	Player        player.Key
	Number        int
	Game          int64
	Result        resultColumn
	Link, Against string
}

// deleteNames takes a player's names out of every list, and reports whether they had given any.
func deleteNames(ctx context.Context, tx transaction, key player.Key) (bool, error) {
	for _, side := range game.Sides {
		var named []namedRow
		// The update changes nothing, but returns the rows and in PostgreSQL locks them.
		if err := tx.list(ctx, &named, `
			UPDATE finished_games SET link = link WHERE level = '' AND game IN (SELECT game FROM signatures WHERE player = $1 AND side = $2)
			RETURNING player, number, result, link, against`, key, int(side)); err != nil {
			return false, err
		}
		for _, row := range named {
			if err := row.unname(ctx, tx, side); err != nil {
				return false, err
			}
		}
	}
	return tx.changes(ctx, `DELETE FROM signatures WHERE player = $1`, key)
}

// unname takes one side's name out of the row, and out of its review's link.
func (row *namedRow) unname(ctx context.Context, tx transaction, side game.Side) error {
	subject, unread := review.ParseLink(row.Link)
	if unread == nil {
		subject.Seats[side].Name = ""
		row.Link = subject.Link()
	}
	if unread != nil || subject.Side != side || row.isAtOneDevice() {
		row.Against = ""
	}
	_, err := tx.exec(ctx, `UPDATE finished_games SET link = $3, against = $4 WHERE player = $1 AND number = $2`, row.Player, row.Number, row.Link, row.Against)
	return err
}

func (row *namedRow) isAtOneDevice() bool { return row.Result.Result == player.NoResult }
