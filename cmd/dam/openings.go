package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"dam/internal/ai"
	"dam/internal/arena"
)

const maxOpeningPlies = 8

// openingsCommand, with its defaults, is how the list of daily positions was made.
func openingsCommand(flags *flag.FlagSet) action {
	variant := variantFlag(flags)
	plies := flags.Int("plies", 6, "the length of each opening")
	nodes := flags.Uint64("nodes", 1_000_000, "the size of the search that judges each opening")
	margin := flags.Int("margin", 20, "the most that a score may differ from even, in hundredths of a man")
	return func(ctx context.Context, c console) error {
		if *plies < 0 || *plies > maxOpeningPlies {
			return fmt.Errorf("give --plies from 0 to %d", maxOpeningPlies)
		}
		if *nodes == 0 {
			return errors.New("give --nodes above 0")
		}
		openings, err := arena.Balanced(ctx, *variant, arena.Fairness{Plies: *plies, Nodes: *nodes, Margin: ai.Score(*margin)}, 0)
		if err != nil {
			return err
		}
		for _, h := range openings {
			if _, err := fmt.Fprintln(c.out, h.Line()); err != nil {
				return err
			}
		}
		return nil
	}
}
