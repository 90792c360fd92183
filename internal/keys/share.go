package keys

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"time"

	"dam/internal/disk"
)

// Store is a database through which instances that are given no keys agree on them.
type Store interface {
	// ShareKeys adds an instance's keys to the others', and returns them all. It takes the spare one only if there are none.
	ShareKeys(ctx context.Context, own []string, spare string) ([]string, error)
}

// Share joins the data folder's keys with the database's, and makes them all the folder's own, for a start without the database.
func Share(ctx context.Context, s Source, db Store) (List, error) {
	own, err := readFile(s.path(OwnFile))
	if errors.Is(err, fs.ErrNotExist) {
		var last Ring
		last, err = readKept(s.Dir)
		own = last.All()
	}
	if err != nil {
		return nil, err
	}
	shared, err := db.ShareKeys(ctx, own, newKey())
	if err == nil && !slices.Equal(shared, own) {
		err = disk.Replace(s.path(OwnFile), List(shared).lines())
	}
	return shared, err
}

// Follow calls use every other second until ctx ends, with the keys to accept from then on. That
// takes up the keys of instances that start later, or that began without the database.
func (s *Start) Follow(ctx context.Context, db Store, use func(List)) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(2 * time.Second):
		}
		if shared, err := Share(ctx, s.source, db); err == nil {
			use(Ring{shared, s.Carried}.All())
		}
	}
}
