package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"os"

	"dam/internal/pdn"
)

func pdnCommand(*flag.FlagSet) action {
	return func(ctx context.Context, c console) error {
		in := c.in
		if name := c.args[0]; name != "-" {
			file, err := os.Open(name)
			if err != nil {
				return err
			}
			defer file.Close()
			in = file
		}
		data, err := io.ReadAll(io.LimitReader(in, pdn.MaxBytes+1))
		if err != nil {
			return err
		}
		games, err := pdn.Read(ctx, data)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(c.out)
		for i, g := range games {
			plies, stopped := 0, ""
			if g.History != nil {
				plies = g.History.Len()
			}
			if g.Stopped != nil {
				stopped = g.Stopped.Error()
			}
			fmt.Fprintf(out, "%d\t%d\t%s\t%s\n", i+1, plies, g.LastFEN(), stopped)
		}
		return out.Flush()
	}
}
