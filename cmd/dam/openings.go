package main

import (
	"context"
	"fmt"

	"github.com/urfave/cli/v3"

	"dam/internal/ai/eval"
	"dam/internal/lab/arena"
)

const maxOpeningPlies = 8

// openingsCommand made the daily positions, and the drawn openings of package opening.
func openingsCommand() *cli.Command {
	return &cli.Command{
		Name: "openings", Usage: "list the balanced openings of a given length",
		Flags: []cli.Flag{
			variantFlag(),
			&cli.IntFlag{Name: "plies", Value: 6, Usage: "the length of each opening", Validator: upTo(maxOpeningPlies)},
			&cli.Uint64Flag{Name: "nodes", Value: 1_000_000, Usage: "the size of the search that judges each opening", Validator: positive[uint64]},
			&cli.IntFlag{Name: "margin", Value: 20, Usage: "the most that a score may differ from even, in hundredths of a man"},
			&cli.BoolFlag{Name: "learned", Usage: "judge by the variant's small net"},
		},
		Action: listOpenings,
	}
}

func listOpenings(ctx context.Context, cmd *cli.Command) error {
	fairness := arena.Fairness{Plies: cmd.Int("plies"), Evaluator: eval.NewClassic(), Nodes: cmd.Uint64("nodes"), Margin: eval.Score(cmd.Int("margin"))}
	if cmd.Bool("learned") {
		fairness.Evaluator = eval.SmallNets()
	}
	openings, err := arena.Balanced(ctx, variantOf(cmd), fairness, 0)
	if err != nil {
		return err
	}
	for _, h := range openings {
		if _, err := fmt.Fprintln(cmd.Writer, h.Line()); err != nil {
			return err
		}
	}
	return nil
}
