package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"dam/internal/game"
)

const maxPerftDepth = 64

func perftCommand() *cli.Command {
	return &cli.Command{
		Name: "perft", Usage: "count the move sequences of a given length",
		Flags: []cli.Flag{
			variantFlag(),
			&cli.IntFlag{Name: "depth", Value: -1, Usage: "the length of the sequences, in `plies` (required)", HideDefault: true},
			&cli.StringFlag{Name: "fen", Usage: "the `position` to count from", DefaultText: "the start"},
		},
		Action: perft,
	}
}

func perft(_ context.Context, cmd *cli.Command) (err error) {
	variant, depth, fen := variantOf(cmd), cmd.Int("depth"), cmd.String("fen")
	if depth < 0 || depth > maxPerftDepth {
		return fmt.Errorf("give a --depth from 0 to %d", maxPerftDepth)
	}
	p := game.Start(variant)
	if fen != "" {
		if p, err = game.ParseFEN(variant, fen); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintln(cmd.Writer, game.Perft(p, depth))
	return err
}

func movesCommand() *cli.Command {
	return &cli.Command{
		Name: "moves", Usage: "list the legal paths of each FEN on standard input",
		Flags:  []cli.Flag{variantFlag()},
		Action: listMoves,
	}
}

func listMoves(_ context.Context, cmd *cli.Command) error {
	return answerEachFEN(cmd, func(p game.Position) (string, error) {
		var names []string
		for _, path := range p.Paths() {
			names = append(names, path.String())
		}
		slices.Sort(names)
		return strings.Join(names, " "), nil
	})
}

// answerEachFEN prints one line for each FEN read. It stops at the first FEN it
// cannot answer, so that the lines printed never slip out of step with the input.
func answerEachFEN(cmd *cli.Command, answer func(game.Position) (string, error)) error {
	lines := bufio.NewScanner(cmd.Reader)
	n := 1
	for ; lines.Scan(); n++ {
		fen := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if fen == "" {
			continue
		}
		p, err := game.ParseFEN(variantOf(cmd), fen)
		if err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
		text, err := answer(p)
		if err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
		if _, err := fmt.Fprintln(cmd.Writer, text); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is too long to be a FEN", n)
	}
	return lines.Err()
}
