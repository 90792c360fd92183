package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"time"

	"dam/internal/ai"
	"dam/internal/load"
)

func loadCommand(flags *flag.FlagSet) action {
	crowd := load.Crowd{Levels: ai.Levels[:]}
	flags.StringVar(&crowd.URL, "url", "http://localhost:8080", "a server on this machine, started with --rate-limit 0")
	flags.IntVar(&crowd.Players, "players", 200, "the number of players")
	flags.DurationVar(&crowd.Pause, "pause", 0, "the `time` from one of a player's moves to the next")
	flags.DurationVar(&crowd.Duration, "duration", 30*time.Second, "the `time` to play for")
	flags.Func("level", "the `level` that all play on (default: a quarter on each)", func(name string) error {
		level, ok := ai.ParseLevel(name)
		if crowd.Levels = []ai.Level{level}; !ok {
			return errors.New("the levels are easy, medium, hard and expert")
		}
		return nil
	})
	return func(ctx context.Context, c console) error {
		debug.SetGCPercent(400) // the server needs the cores more than the driver needs the memory
		report, err := crowd.Run(ctx)
		if report != nil {
			fmt.Fprint(c.out, report)
		}
		return err
	}
}
