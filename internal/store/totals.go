package store

import (
	"context"

	"dam/internal/ai"
	"dam/internal/daily"
	"dam/internal/game"
	"dam/internal/play"
)

// None of these reads grows with the number of games.

// Totals returns the results of all players.
func (s *Store) Totals(ctx context.Context) (totals play.Tallies, err error) {
	var variant, level, result string
	var games int
	err = s.eachRow(ctx, `SELECT variant, level, result, games FROM totals`, nil, []any{&variant, &level, &result, &games}, func() {
		v, knownVariant := game.ParseVariant(variant)
		l, knownLevel := ai.ParseLevel(level)
		if knownVariant && knownLevel {
			totals[v][l].Add(play.ParseResult(result), games)
		}
	})
	return totals, err
}

// GamesPerDay returns how many games were finished on the days from first to last.
func (s *Store) GamesPerDay(ctx context.Context, first, last daily.Day) (map[daily.Day]int, error) {
	perDay := map[daily.Day]int{}
	var date string
	var games int
	err := s.eachRow(ctx, `SELECT day, games FROM games_per_day WHERE day BETWEEN ? AND ?`,
		[]any{first.String(), last.String()}, []any{&date, &games}, func() {
			if day, ok := daily.ParseDay(date); ok {
				perDay[day] = games
			}
		})
	return perDay, err
}

// DailyTotals returns how everyone did in the positions of the days from first to last.
func (s *Store) DailyTotals(ctx context.Context, first, last daily.Day) (map[daily.Day]play.Tally, error) {
	totals := map[daily.Day]play.Tally{}
	var date, result string
	var games int
	err := s.eachRow(ctx, `SELECT day, result, games FROM daily_totals WHERE day BETWEEN ? AND ?`,
		[]any{first.String(), last.String()}, []any{&date, &result, &games}, func() {
			if day, ok := daily.ParseDay(date); ok {
				tally := totals[day]
				tally.Add(play.ParseResult(result), games)
				totals[day] = tally
			}
		})
	return totals, err
}
