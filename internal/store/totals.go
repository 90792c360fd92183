package store

import (
	"context"

	"dam/internal/calendar"
	"dam/internal/game"
	"dam/internal/opponent"
	"dam/internal/player"
)

// None of these reads grows with the number of games.

// counted is a row of any of the tables of totals.
type counted struct {
	Variant, Level, Day, Result string
	Games                       int
}

// Totals returns the results of all players.
func (s *Store) Totals(ctx context.Context) (totals player.Tallies, err error) {
	found, err := rows[counted](ctx, s, `SELECT variant, level, result, games FROM totals`)
	for _, row := range found {
		if v, known := game.ParseVariant(row.Variant); known {
			totals.Add(player.Pairing{Variant: v, Opponent: opponent.ID(row.Level)}, player.ParseResult(row.Result), row.Games)
		}
	}
	return totals, err
}

// GamesPerDay returns how many games were finished on the days from first to last.
func (s *Store) GamesPerDay(ctx context.Context, first, last calendar.Day) (map[calendar.Day]int, error) {
	found, err := rows[counted](ctx, s, `SELECT day, games FROM games_per_day WHERE day BETWEEN $1 AND $2`, first.String(), last.String())
	perDay := map[calendar.Day]int{}
	for _, row := range found {
		if day, ok := calendar.ParseDay(row.Day); ok {
			perDay[day] = row.Games
		}
	}
	return perDay, err
}

// DailyTotals returns how everyone did in the positions of the days from first to last.
func (s *Store) DailyTotals(ctx context.Context, first, last calendar.Day) (map[calendar.Day]player.Tally, error) {
	found, err := rows[counted](ctx, s, `SELECT day, result, games FROM daily_totals WHERE day BETWEEN $1 AND $2`, first.String(), last.String())
	totals := map[calendar.Day]player.Tally{}
	for _, row := range found {
		if day, ok := calendar.ParseDay(row.Day); ok {
			tally := totals[day]
			tally.Add(player.ParseResult(row.Result), row.Games)
			totals[day] = tally
		}
	}
	return totals, err
}
