package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"dam/internal/game"
)

const maxPerftDepth = 64

func perftCommand(flags *flag.FlagSet) action {
	variant := variantFlag(flags)
	depth := flags.Int("depth", -1, "the length of the sequences, in `plies` (required)")
	fen := flags.String("fen", "", "the `position` to count from (default: the start)")
	return func(_ context.Context, c console) (err error) {
		if *depth < 0 || *depth > maxPerftDepth {
			return fmt.Errorf("give a --depth from 0 to %d", maxPerftDepth)
		}
		p := game.Start(*variant)
		if *fen != "" {
			if p, err = game.ParseFEN(*variant, *fen); err != nil {
				return err
			}
		}
		_, err = fmt.Fprintln(c.out, game.Perft(p, *depth))
		return err
	}
}

func movesCommand(flags *flag.FlagSet) action {
	variant := variantFlag(flags)
	return func(_ context.Context, c console) error {
		return answerEachFEN(c, *variant, func(p game.Position) (string, error) {
			var names []string
			for _, path := range p.Paths() {
				names = append(names, path.String())
			}
			slices.Sort(names)
			return strings.Join(names, " "), nil
		})
	}
}

// answerEachFEN prints one line for each FEN read. It stops at the first FEN it
// cannot answer, so that the lines printed never slip out of step with the input.
func answerEachFEN(c console, v game.Variant, answer func(game.Position) (string, error)) error {
	lines := bufio.NewScanner(c.in)
	n := 1
	for ; lines.Scan(); n++ {
		fen := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if fen == "" {
			continue
		}
		p, err := game.ParseFEN(v, fen)
		if err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
		text, err := answer(p)
		if err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
		if _, err := fmt.Fprintln(c.out, text); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is too long to be a FEN", n)
	}
	return lines.Err()
}
