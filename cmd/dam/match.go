package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"time"

	"dam/internal/arena"
)

// matchOpenings are short, so that the players have most of the game to themselves.
var matchOpenings = arena.Fairness{Plies: 5, Nodes: 100_000, Margin: 25}

func matchCommand(flags *flag.FlagSet) action {
	variant, open := variantFlag(flags), endingsFlag(flags)
	games := flags.Int("games", 200, "the number of games")
	thinkTime := flags.Duration("move-time", 50*time.Millisecond, "the thinking `time` of Ekspert and of engines")
	boards := flags.Int("boards", 1, "the number of games to play at one time")
	return func(ctx context.Context, c console) (err error) {
		if *games < 1 || *boards < 1 || *thinkTime <= 0 {
			return errors.New("give --games, --boards and --move-time above 0")
		}
		m := arena.Match{Games: *games, ThinkTime: *thinkTime, Boards: make([][2]arena.Player, *boards)}
		m.Progress = func(s arena.Standing) { fmt.Fprintf(c.log, "%d/%d  %v\n", s.Games(), m.Games, s) }
		endings := open(c)
		for i := range m.Boards {
			for j, name := range c.args {
				if m.Boards[i][j], err = arena.NewPlayer(ctx, name, *variant, endings); err != nil {
					return err
				}
				defer m.Boards[i][j].Close()
			}
		}
		if m.Openings, err = arena.Balanced(ctx, *variant, matchOpenings, (m.Games+1)/2); err != nil {
			return err
		}

		standing, err := m.Play(ctx)
		if err != nil {
			return err
		}
		fmt.Fprintf(c.out, "%s against %s: %v\n", c.args[0], c.args[1], standing)
		for i, name := range c.args {
			fmt.Fprintf(c.out, "%s: %v\n", name, standing.Efforts[i])
		}
		return nil
	}
}
