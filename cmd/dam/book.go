package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"time"

	"github.com/urfave/cli/v3"

	"dam/internal/ai"
	"dam/internal/ai/book"
	"dam/internal/ai/eval"
	"dam/internal/disk"
)

// saveBookEvery is the number of positions between two writes of a growing book: a few seconds' work.
const saveBookEvery = 20

func bookCommand() *cli.Command {
	return &cli.Command{
		Name: "book", Usage: "grow the opening book in a file; a run that is stopped goes on where it was", ArgsUsage: "FILE",
		Flags: []cli.Flag{
			variantFlag(),
			&cli.IntFlag{Name: "positions", Value: 100_000, Usage: "stop when the book has `N` positions", Validator: positive[int]},
			&cli.DurationFlag{Name: "time", Value: 10 * time.Minute, Usage: "stop after so long", Validator: positive[time.Duration]},
			&cli.Uint64Flag{Name: "nodes", Value: 100_000, Usage: "the size of the search that scores each move", Validator: func(n uint64) error {
				if n == 0 || n > book.MaxNodes {
					return fmt.Errorf("it must be from 1 to %d", book.MaxNodes)
				}
				return nil
			}},
		},
		Action: growBook,
	}
}

func checkBookCommand() *cli.Command {
	return &cli.Command{
		Name: "check-book", Usage: "check a sample of Mester's moves from the opening book by a deeper search",
		Flags: []cli.Flag{
			variantFlag(), seedFlag(),
			&cli.IntFlag{Name: "sample", Value: 100, Usage: "the number of moves", Validator: positive[int]},
			&cli.Uint64Flag{Name: "nodes", Value: 2_000_000, Usage: "the size of the search", Validator: positive[uint64]},
		},
		Action: checkBook,
	}
}

// bookSearcher has no ending tables, so that a book does not depend on which have been built.
func bookSearcher() *ai.Searcher { return ai.NewSearcher(eval.NewMemo(eval.SmallNets()), nil) }

func growBook(ctx context.Context, cmd *cli.Command) error {
	path, positions, searcher := cmd.Args().First(), cmd.Int("positions"), bookSearcher()
	g, err := openBook(cmd, path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	end := time.Now().Add(cmd.Duration("time"))
	for isDone := g.Len() >= positions; !isDone; {
		if err := g.Grow(ctx, searcher); err != nil {
			return err
		}
		if isDone = g.Len() >= positions || time.Now().After(end); isDone || g.Len()%saveBookEvery == 0 {
			if err := saveBook(path, g); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrWriter, "%d positions\n", g.Len())
		}
	}
	s := g.Survey()
	_, err = fmt.Fprintf(cmd.Writer, "%d positions, %d leaves, %d plies deep, %d moves for Mester, %d bytes\n", g.Len(), s.Leaves, s.Plies, len(s.Choices), len(g.Encode()))
	return err
}

func saveBook(path string, g *book.Graph) error {
	data := g.Encode()
	if len(data) > book.MaxSize {
		return fmt.Errorf("%s is full: a book can have %d bytes", path, book.MaxSize)
	}
	return disk.Replace(path, data)
}

// openBook returns the book in a file, or a new one if there is no file.
func openBook(cmd *cli.Command, path string) (*book.Graph, error) {
	v, nodes := variantOf(cmd), cmd.Uint64("nodes")
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return book.NewGraph(v, nodes), nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, book.MaxSize+1))
	if err != nil {
		return nil, err
	}
	g, err := book.Decode(data)
	if err == nil && (g.Variant() != v || g.Nodes() != nodes) {
		err = fmt.Errorf("it was begun with --variant %v --nodes %d", g.Variant(), g.Nodes())
	}
	return g, err
}

// checkBook prints each move with its scores, and fails if any loses.
func checkBook(ctx context.Context, cmd *cli.Command) error {
	g, exists := book.ShippedGraph(variantOf(cmd))
	if !exists {
		return fmt.Errorf("there is no opening book for %v", variantOf(cmd))
	}
	choices, searcher := g.Survey().Choices, bookSearcher()
	sample := rand.New(rand.NewPCG(cmd.Uint64("seed"), 0)).Perm(len(choices))[:min(cmd.Int("sample"), len(choices))]
	var sum, most eval.Score
	losing := 0
	for _, i := range sample {
		c := choices[i]
		found, err := c.Check(ctx, searcher, cmd.Uint64("nodes"))
		if err != nil {
			return err
		}
		if sum, most = sum+found.Best-found.Score, max(most, found.Best-found.Score); found.Loses() {
			losing++
		}
		fmt.Fprintf(cmd.Writer, "%s\t%v\tbook %d\tsearch %d\tbest %d\n", c.After.Line(), c.After.Position().PathOf(c.Move.Move), c.Score, found.Score, found.Best)
	}
	fmt.Fprintf(cmd.Writer, "%d of %d moves lose; they give up %.1f hundredths of a man on average, and %d at most\n",
		losing, len(sample), float64(sum)/float64(len(sample)), most)
	if losing > 0 {
		return errors.New("the book has a losing move")
	}
	return nil
}
