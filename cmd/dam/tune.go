package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"

	"github.com/urfave/cli/v3"

	"dam/internal/ai/eval"
	"dam/internal/lab/arena"
)

func selfPlayFlags(games int) []cli.Flag {
	return []cli.Flag{
		variantFlag(), endingsFlag(), dataFlag(),
		&cli.IntFlag{Name: "games", Value: games, Usage: "the number of games of self-play", Validator: positive[int]},
		&cli.IntFlag{Name: "depth", Value: 4, Usage: "the depth that they are played at", Validator: positive[int]},
	}
}

// selfPlay completes sp from the flags and plays it.
func selfPlay(ctx context.Context, cmd *cli.Command, sp arena.SelfPlay) ([]arena.Sample, error) {
	sp.Variant, sp.Games, sp.Depth = variantOf(cmd), cmd.Int("games"), cmd.Int("depth")
	sp.Workers, sp.Endings = runtime.GOMAXPROCS(0), endingsOf(cmd)
	if err := sp.Endings.Load(ctx, sp.Variant, func() {}); err != nil {
		return nil, err
	}
	samples, err := sp.Samples(ctx)
	if err == nil && len(samples) == 0 {
		err = errors.New("the games had no calm position: give more --games")
	}
	return samples, err
}

func tuneCommand() *cli.Command {
	return &cli.Command{
		Name: "tune", Usage: "fit the four levels' weights to self-play and print them",
		Flags:  append(selfPlayFlags(20_000), &cli.IntFlag{Name: "epochs", Value: 30, Usage: "the passes over the games' positions"}),
		Action: tune,
	}
}

// tune prints weights in the form of the files in internal/ai/eval/weights.
func tune(ctx context.Context, cmd *cli.Command) error {
	samples, err := selfPlay(ctx, cmd, arena.SelfPlay{Evaluator: eval.NewClassic(), Slip: arena.Blind})
	if err != nil {
		return err
	}
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	_, err = fmt.Fprint(cmd.Writer, arena.Tune(eval.TunedWeights(variantOf(cmd)), samples, cmd.Int("epochs")))
	return err
}

func curveCommand() *cli.Command {
	return &cli.Command{
		Name: "curve", Usage: "fit the review's winning chances to self-play and print the slope",
		Flags: selfPlayFlags(4000), Action: fitCurve,
	}
}

// fitCurve plays with slips, since the chances are for people. Between two
// engines a man's lead all but wins, and the review would blame every small slip.
func fitCurve(ctx context.Context, cmd *cli.Command) error {
	samples, err := selfPlay(ctx, cmd, arena.SelfPlay{Evaluator: eval.SmallNets(), Slip: arena.Blind, SlipEvery: 10})
	if err == nil {
		_, err = fmt.Fprintf(cmd.Writer, "%.4f\n", arena.ScoreSlope(samples))
	}
	return err
}
