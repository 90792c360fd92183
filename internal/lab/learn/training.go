// Package learn trains the nets on self-play. The server does not use it.
package learn

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/lab/arena"
)

const (
	// slipEvery shows the net the lopsided positions that a search is full of.
	slipEvery = 24
	// One game in testEvery is kept from the fit, to measure it by.
	testEvery = 50
)

// Training makes a net in rounds. Each round's games are played by the latest net.
type Training struct {
	Variant game.Variant
	Plan
	// BatchGames is the games in a batch, which is what one worker plays and one file holds.
	BatchGames int
	// HeldOut are positions that no game may pass through.
	HeldOut map[game.Position]bool
	Endings *endgame.Library
	// Folder keeps every batch and net. What it has already is not made again.
	Folder  Folder
	Workers int
	// Progress is called after each fit.
	Progress func(Report)
}

// Report is how a round went.
type Report struct {
	Round, Examples int
	// Before and After are the [Loss] on games that the fit did not see.
	Before, After float64
}

// Run returns the last round's net, which is the same whatever the number of workers.
func (t Training) Run(ctx context.Context) (*eval.Net, error) {
	net, player := blankNet(), eval.Evaluator(eval.NewClassic())
	if t.Start != nil {
		net, player = t.Start, t.Start
	}
	for i := range t.Rounds {
		var err error
		if net, err = t.round(ctx, i+1, player, net); err != nil {
			return nil, fmt.Errorf("round %d: %w", i+1, err)
		}
		player = net
	}
	return net, nil
}

// round counts from 1.
func (t Training) round(ctx context.Context, round int, player eval.Evaluator, start *eval.Net) (*eval.Net, error) {
	if name := netName(round); t.Folder.has(name) {
		return t.Folder.readNet(name, start.Shape)
	}
	if err := t.play(ctx, round, player); err != nil {
		return nil, err
	}
	examples, tests, err := t.examples(round)
	if err != nil {
		return nil, err
	}
	net, err := Fit(ctx, start, examples, t.Rounds[round-1].FitSettings)
	if err != nil {
		return nil, err
	}
	t.Progress(Report{round, len(examples), Loss(start, tests), Loss(net, tests)})
	return net, t.Folder.writeNet(netName(round), net)
}

func (t Training) play(ctx context.Context, round int, player eval.Evaluator) error {
	r := t.Rounds[round-1]
	if err := t.Endings.LoadUpTo(ctx, t.Variant, r.Pieces, func() {}); err != nil {
		return err
	}
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(t.Workers)
	for batch := range r.Batches {
		name := batchName(round, batch)
		if t.Folder.has(name) {
			continue
		}
		workers.Go(func() error {
			games, err := arena.SelfPlay{
				Variant: t.Variant, Evaluator: eval.NewMemo(player), Endings: t.Endings, HeldOut: t.HeldOut,
				Games: t.BatchGames, Depth: r.Depth, Enough: r.Enough, Pieces: r.Pieces, Slip: arena.Careless, SlipEvery: slipEvery,
			}.Play(ctx, uint64(round)<<32|uint64(batch))
			if err != nil {
				return err
			}
			return t.Folder.writeGames(name, games)
		})
	}
	return workers.Wait()
}

// examples reads the games in a round's window.
func (t Training) examples(round int) (examples, tests []Example, err error) {
	r := t.Rounds[round-1]
	for past := max(round-r.Window+1, 1); past <= round; past++ {
		for batch := range t.Rounds[past-1].Batches {
			games, err := t.Folder.readGames(batchName(past, batch))
			if err != nil {
				return nil, nil, err
			}
			for group := range slices.Chunk(games, testEvery) {
				tests = AppendExamples(tests, t.Variant, group[0], r.Hindsight)
				for _, g := range group[1:] {
					examples = AppendExamples(examples, t.Variant, g, r.Hindsight)
				}
			}
		}
	}
	return examples, tests, nil
}
