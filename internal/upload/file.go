// Package upload keeps imported files for a while: read once, in few bytes, and ready to be searched.
package upload

import (
	"context"
	"slices"
	"time"

	"dam/internal/pdn"
)

const (
	// MaxBox is the longest text that goes back in the text box. Every page of the list has it.
	MaxBox = 64 << 10
	// readTime is many times what the largest real file takes.
	readTime = 10 * time.Second
	// fileBytes is what a file on a shelf takes besides its box and its games.
	fileBytes = 1 << 10
)

// File is what an upload held. It never changes, so it is safe for concurrent use.
type File struct {
	Games []*Game
	// Refusal is why there are none: a [*pdn.Error], or [context.DeadlineExceeded].
	Refusal error
	// Box is what goes back in the text box.
	Box string

	size int // in bytes of memory
}

// Read reads an upload. It fails only if ctx ends.
func Read(ctx context.Context, content, box []byte) (*File, error) {
	empty := File{size: fileBytes}
	if len(box) <= MaxBox {
		empty = File{Box: string(box), size: fileBytes + len(box)}
	}
	timed, cancel := context.WithTimeout(ctx, readTime)
	defer cancel()
	f := empty
	for read, err := range pdn.Games(timed, content) {
		if err != nil {
			empty.Refusal = err
			return &empty, ctx.Err()
		}
		g := newGame(len(f.Games)+1, read)
		f.Games, f.size = append(f.Games, g), f.size+g.size()
	}
	return &f, nil
}

// HasGame reports whether anything in the file could be read.
func (f *File) HasGame() bool {
	return slices.ContainsFunc(f.Games, func(g *Game) bool { return g.readings != nil })
}
