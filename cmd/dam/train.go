package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/urfave/cli/v3"

	"dam/internal/game"
	"dam/internal/lab/arena"
	"dam/internal/lab/learn"
)

func trainCommand() *cli.Command {
	return &cli.Command{
		Name: "train", Usage: "train a net on self-play that a folder keeps, and write it to a file", ArgsUsage: "FOLDER FILE",
		Flags: []cli.Flag{
			variantFlag(),
			endingsFlag(),
			dataFlag(),
			&cli.BoolFlag{Name: "large", Usage: "enlarge the variant's small net into one for Mester"},
			&cli.IntFlag{Name: "rounds", Usage: "the number of rounds; those past the plan repeat its last", DefaultText: "the plan's", Validator: upTo(99)},
			&cli.IntFlag{Name: "batch", Value: 1000, Usage: "the number of games in each of a round's batches", Validator: positive[int]},
		},
		Action: train,
	}
}

func train(ctx context.Context, cmd *cli.Command) error {
	variant := variantOf(cmd)
	plan, folder := learn.PlanFor(variant), variant.String()
	if cmd.Bool("large") {
		plan, folder = learn.LargePlanFor(variant), folder+"-large"
	}
	training := learn.Training{
		Variant: variant, Plan: plan.WithRounds(cmd.Int("rounds")), BatchGames: cmd.Int("batch"),
		HeldOut: map[game.Position]bool{}, Endings: endingsOf(cmd), Workers: runtime.GOMAXPROCS(0),
		Folder: learn.Folder(filepath.Join(cmd.Args().Get(0), folder)),
		Progress: func(r learn.Report) {
			fmt.Fprintf(cmd.ErrWriter, "round %d: %d positions, loss from %.5f to %.5f\n", r.Round, r.Examples, r.Before, r.After)
		},
	}
	for _, h := range arena.HeldOut(variant) {
		training.HeldOut[h.Position()] = true
	}
	net, err := training.Run(ctx)
	if err != nil {
		return err
	}
	data, err := net.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(cmd.Args().Get(1), data, 0o644)
}
