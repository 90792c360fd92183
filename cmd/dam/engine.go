package main

import (
	"context"
	"errors"
	"flag"
	"log/slog"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/game"
	"dam/internal/hub"
)

// tablePieces is less in tests, where the whole tables would take too long to build.
var tablePieces = endgame.MaxPieces

// endingsFlag returns a function that opens the ending tables, once the flags are parsed.
func endingsFlag(flags *flag.FlagSet) func(console) *endgame.Library {
	dir := flags.String("data", "", "a `folder` that caches the ending tables (default: build them, in a few seconds)")
	return func(c console) *endgame.Library {
		return endgame.NewLibrary(tablePieces, *dir, slog.New(slog.NewTextHandler(c.log, nil)))
	}
}

func endgameCommand(flags *flag.FlagSet) action {
	variant, open := variantFlag(flags), endingsFlag(flags)
	return func(ctx context.Context, c console) error {
		endings := open(c)
		return answerEachFEN(c, *variant, func(p game.Position) (string, error) {
			if p.Occupied().Count() > tablePieces {
				return "", errors.New("the tables cover at most four pieces")
			}
			if err := endings.Load(ctx, *variant, func() {}); err != nil {
				return "", err
			}
			return endings.Table(*variant).Probe(p, 0).String(), nil
		})
	}
}

func hubCommand(flags *flag.FlagSet) action {
	variant, open := variantFlag(flags), endingsFlag(flags)
	return func(ctx context.Context, c console) error {
		engine := hub.Engine{Variant: *variant, Level: ai.Expert, Endings: open(c)}
		return engine.Serve(ctx, c.in, c.out)
	}
}
