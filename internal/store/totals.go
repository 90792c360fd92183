package store

import (
	"context"

	"dam/internal/calendar"
	"dam/internal/opponent"
	"dam/internal/player"
)

// None of these reads grows with the number of games.

// counted is a row of any of the tables of totals.
type counted struct {
	Variant variantColumn
	Level   opponent.ID
	Day     dayColumn
	Result  resultColumn
	Games   int
}

// Totals returns the results of all players, under the rules that this release has.
func (s *Store) Totals(ctx context.Context) (totals player.Tallies, err error) {
	found, err := rows[counted](ctx, s, `SELECT variant, level, result, games FROM totals`)
	for _, row := range found {
		if row.Variant.isKnown {
			totals.Add(player.Pairing{Variant: row.Variant.Variant, Opponent: row.Level}, row.Result.Result, row.Games)
		}
	}
	return totals, err
}

// GamesPerDay returns how many games were finished on the days from first to last.
func (s *Store) GamesPerDay(ctx context.Context, first, last calendar.Day) (map[calendar.Day]int, error) {
	found, err := rows[counted](ctx, s, `SELECT day, games FROM games_per_day WHERE day BETWEEN $1 AND $2`, first.String(), last.String())
	perDay := map[calendar.Day]int{}
	for _, row := range found {
		perDay[row.Day.Day] = row.Games
	}
	return perDay, err
}

// DailyTotals returns how everyone did in the positions of the days from first to last.
func (s *Store) DailyTotals(ctx context.Context, first, last calendar.Day) (map[calendar.Day]player.Tally, error) {
	found, err := rows[counted](ctx, s, `SELECT day, result, games FROM daily_totals WHERE day BETWEEN $1 AND $2`, first.String(), last.String())
	totals := map[calendar.Day]player.Tally{}
	for _, row := range found {
		tally := totals[row.Day.Day]
		tally.Add(row.Result.Result, row.Games)
		totals[row.Day.Day] = tally
	}
	return totals, err
}
