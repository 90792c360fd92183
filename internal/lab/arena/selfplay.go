package arena

import (
	"context"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/errgroup"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Sample is a calm position from self-play.
type Sample struct {
	Position game.Position
	Score    eval.Score // by the search that moved from it
	Points   float64    // that the side to move went on to get: 0, 0.5 or 1
}

// SelfPlay is Ekspert against itself at a small depth, from random openings.
type SelfPlay struct {
	Variant      game.Variant
	Games, Depth int
	// SlipEvery makes one move in so many a random one, if it is not 0.
	SlipEvery int
	Workers   int
	Endings   *endgame.Library
}

// Samples plays the games. They are the same each time, whatever the number of workers.
func (sp SelfPlay) Samples(ctx context.Context) ([]Sample, error) {
	games := make([][]Sample, sp.Games)
	workers, ctx := errgroup.WithContext(ctx)
	for w := range sp.Workers {
		workers.Go(func() (err error) {
			searcher := ai.NewSearcher(eval.NewClassic(), sp.Endings)
			for n := w; n < sp.Games && err == nil; n += sp.Workers {
				games[n], err = sp.playGame(ctx, searcher, rand.New(rand.NewPCG(uint64(n), 0)))
			}
			return err
		})
	}
	err := workers.Wait()
	return slices.Concat(games...), err
}

func (sp SelfPlay) playGame(ctx context.Context, searcher *ai.Searcher, r *rand.Rand) (samples []Sample, err error) {
	const fewestRandom, mostRandom = 3, 12 // plies
	searcher.Forget()
	h := game.NewHistory(game.Start(sp.Variant))
	random := fewestRandom + r.IntN(mostRandom-fewestRandom+1)
	points := 0.0 // for the side to move at the end
	for {
		p := h.Position()
		if ending := h.Ending(); ending != game.NotEnded {
			if ending.IsDraw() {
				points = 0.5
			}
			break
		}
		if moves := p.AppendMoves(nil); h.Len() < random || len(moves) == 1 || sp.SlipEvery > 0 && r.IntN(sp.SlipEvery) == 0 {
			h.PlayMove(moves[r.IntN(len(moves))])
			continue
		}
		result, err := searcher.Analyse(ctx, h, nil, ai.Limits{Depth: sp.Depth})
		if err != nil {
			return nil, err
		}
		if result.Exact || result.Score.IsWin() || result.Score.IsLoss() {
			points = 0.5 + 0.5*float64(min(max(result.Score, -1), 1))
			break
		}
		// Long runs of king moves would swamp the rest with near copies.
		const fresh = 10
		if p.Capturers()|p.Pass().Capturers() == 0 && h.Quiet() < fresh {
			samples = append(samples, Sample{Position: p, Score: result.Score})
		}
		h.PlayMove(result.Move)
	}
	for i := range samples {
		if samples[i].Points = points; samples[i].Position.Turn() != h.Position().Turn() {
			samples[i].Points = 1 - points
		}
	}
	return samples, nil
}
