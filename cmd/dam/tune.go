package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"

	"dam/internal/ai"
	"dam/internal/arena"
)

// selfPlayFlags returns a function that plays the games, once the flags are parsed.
func selfPlayFlags(flags *flag.FlagSet, games, slipEvery int) func(context.Context, console) ([]arena.Sample, error) {
	variant, open := variantFlag(flags), endingsFlag(flags)
	sp := arena.SelfPlay{SlipEvery: slipEvery, Workers: runtime.GOMAXPROCS(0)}
	flags.IntVar(&sp.Games, "games", games, "the number of games of self-play")
	flags.IntVar(&sp.Depth, "depth", 4, "the depth that they are played at")
	return func(ctx context.Context, c console) ([]arena.Sample, error) {
		if sp.Games < 1 || sp.Depth < 1 {
			return nil, errors.New("give --games and --depth above 0")
		}
		sp.Variant, sp.Endings = *variant, open(c)
		if err := sp.Endings.Load(ctx, sp.Variant, func() {}); err != nil {
			return nil, err
		}
		samples, err := sp.Samples(ctx)
		if err == nil && len(samples) == 0 {
			err = errors.New("the games had no calm position: give more --games")
		}
		return samples, err
	}
}

// tuneCommand prints weights in the form of the files in internal/ai/weights.
func tuneCommand(flags *flag.FlagSet) action {
	play := selfPlayFlags(flags, 20_000, 0)
	epochs := flags.Int("epochs", 30, "the passes over the games' positions")
	return func(ctx context.Context, c console) error {
		samples, err := play(ctx, c)
		if err != nil {
			return err
		}
		rand.New(rand.NewPCG(1, 0)).Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		_, err = fmt.Fprint(c.out, arena.Tune(ai.TunedWeights(samples[0].Position.Variant()), samples, *epochs))
		return err
	}
}

// curveCommand plays with slips, since the chances are for people. Between two
// engines a man's lead all but wins, and the review would blame every trifle.
func curveCommand(flags *flag.FlagSet) action {
	play := selfPlayFlags(flags, 4000, 10)
	return func(ctx context.Context, c console) error {
		samples, err := play(ctx, c)
		if err == nil {
			_, err = fmt.Fprintf(c.out, "%.4f\n", arena.ScoreSlope(samples))
		}
		return err
	}
}
