package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"time"

	"dam/internal/arena"
	"dam/internal/game"
)

// benchPositions go from the opening to the ending, and suit both variants.
var benchPositions = []string{
	"W:W21-32:B1-12",
	"B:W18,21,23-28,30-32:B1-3,5-9,11,12,16",
	"W:W19,21,22,23,26,27,28,30,31,32:B1,2,3,5,6,7,9,11,12,14",
	"B:W18,19,21,23,26,28,30,32:B1,3,6,7,9,10,12,16",
	"W:W17,21,23,27,28,30,32:B1,3,6,8,10,12,16",
	"W:WK3,21,24,28,30:B1,9,12,13,K31",
	"B:WK2,K4,21,28:B5,12,K29,K31",
}

func benchCommand(flags *flag.FlagSet) action {
	variant, open := variantFlag(flags), endingsFlag(flags)
	thinkTime := flags.Duration("move-time", 500*time.Millisecond, "the thinking `time` for each position")
	names := []string{"expert"}
	flags.Func("against", "a `player` to measure beside Ekspert, as in match; may be repeated", func(name string) error {
		names = append(names, name)
		return nil
	})
	return func(ctx context.Context, c console) (err error) {
		if *thinkTime <= 0 {
			return errors.New("give a --move-time above 0")
		}
		players, endings := make([]arena.Player, len(names)), open(c)
		for i, name := range names {
			if players[i], err = arena.NewPlayer(ctx, name, *variant, endings); err != nil {
				return err
			}
			defer players[i].Close()
		}
		totals := make([]arena.Effort, len(players))
		for _, fen := range benchPositions {
			p, err := game.ParseFEN(*variant, fen)
			if err != nil {
				return err
			}
			fmt.Fprintln(c.out, fen)
			// The players take turns, so that a noisy machine treats them alike.
			for i, player := range players {
				var effort arena.Effort
				if err := player.NewGame(); err != nil {
					return err
				}
				if _, err := effort.Measure(ctx, player, game.NewHistory(p), *thinkTime); err != nil {
					return err
				}
				fmt.Fprintf(c.out, "  %s: %v\n", names[i], effort)
				totals[i].Add(effort)
			}
		}
		fmt.Fprintln(c.out, "In all")
		for i, name := range names {
			fmt.Fprintf(c.out, "  %s: %v (%.2f times Ekspert's speed)\n", name, totals[i], totals[i].Speed()/totals[0].Speed())
		}
		return nil
	}
}
