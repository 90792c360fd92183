package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"dam/internal/game"
	"dam/internal/lab/hub"
	"dam/internal/opponent"
)

func endgameCommand() *cli.Command {
	return &cli.Command{
		Name: "endgame", Usage: "say win, draw or loss for each FEN on standard input",
		Flags:  []cli.Flag{variantFlag(), endingsFlag()},
		Action: probeEndings,
	}
}

func probeEndings(ctx context.Context, cmd *cli.Command) error {
	variant := variantOf(cmd)
	endings := endingsOf(cmd)
	return answerEachFEN(cmd, func(p game.Position) (string, error) {
		if p.Occupied().Count() > tablePieces {
			return "", errors.New("the tables cover at most four pieces")
		}
		if err := endings.Load(ctx, variant, func() {}); err != nil {
			return "", err
		}
		return endings.Table(variant).Probe(p, 0).String(), nil
	})
}

func hubCommand() *cli.Command {
	return &cli.Command{
		Name: "hub", Usage: "be an engine that speaks the Hub protocol",
		Flags:  []cli.Flag{variantFlag(), endingsFlag()},
		Action: serveHub,
	}
}

func serveHub(ctx context.Context, cmd *cli.Command) error {
	engine := hub.Engine{Variant: variantOf(cmd), Level: opponent.Expert, Endings: endingsOf(cmd)}
	return engine.Serve(ctx, cmd.Reader, cmd.Writer)
}
