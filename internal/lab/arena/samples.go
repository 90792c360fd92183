package arena

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Sample is a calm position from self-play.
type Sample struct {
	Position game.Position
	Score    eval.Score // by the search that moved from it
	Points   float64    // that the side to move went on to get: 0, 0.5 or 1
}

// Samples plays the games on all workers. They are the same each time, whatever the number of those.
func (sp SelfPlay) Samples(ctx context.Context) ([]Sample, error) {
	const batchGames = 250
	batches := make([][]Sample, (sp.Games+batchGames-1)/batchGames)
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(sp.Workers)
	for n := range batches {
		workers.Go(func() error {
			batch := sp
			batch.Games = min(batchGames, sp.Games-n*batchGames)
			games, err := batch.Play(ctx, uint64(n))
			for _, g := range games {
				batches[n] = g.appendSamples(batches[n], sp.Variant)
			}
			return err
		})
	}
	err := workers.Wait()
	return slices.Concat(batches...), err
}

func (g Game) appendSamples(dst []Sample, v game.Variant) []Sample {
	positions, fresh := g.Positions(v)
	for i, ply := range g.Plies {
		if p := positions[i]; ply.Kind == Searched && fresh[i] && p.Capturers()|p.Pass().Capturers() == 0 {
			result := g.Result
			if (len(g.Plies)-i)%2 == 1 {
				result = -result
			}
			dst = append(dst, Sample{p, ply.Score, float64(result+1) / 2})
		}
	}
	return dst
}
