package endgame

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/edsrzf/mmap-go"

	"dam/internal/game"
)

// Library has each variant's tables as far as they are loaded. It is safe for
// concurrent use. A nil Library never has any.
type Library struct {
	pieces int
	cache  cache
	log    *slog.Logger
	tables game.PerVariant[atomic.Pointer[Table]]
	loaded game.PerVariant[chan struct{}]

	loading  sync.Mutex // held by one load at a time; it guards the rest
	mappings []mmap.MMap
	warned   bool // that the cache cannot be written
}

// NewLibrary returns a library for tables of up to the given number of pieces,
// or [MaxPieces]. It caches them below dir, unless that is empty.
func NewLibrary(pieces int, dir string, log *slog.Logger) *Library {
	l := &Library{pieces: min(pieces, MaxPieces), cache: cache{dir}, log: log}
	for _, v := range game.Variants {
		l.tables[v].Store(newTable(v, l.pieces))
		l.loaded[v] = make(chan struct{})
	}
	return l
}

// Table returns a variant's table of up to [BasePieces], or nil if it is not
// loaded yet. It is the same whatever else the library has.
func (l *Library) Table(v game.Variant) *Table { return l.TableUpTo(v, BasePieces) }

// TableUpTo is like [Library.Table] for any number of pieces. Beyond
// [BasePieces] the table covers the materials that are loaded by now.
func (l *Library) TableUpTo(v game.Variant, pieces int) *Table {
	if l == nil || !l.isLoaded(v) {
		return nil
	}
	return l.tables[v].Load().upTo(pieces)
}

// Loaded returns a channel that is closed once [Library.Table] has a variant's table.
func (l *Library) Loaded(v game.Variant) <-chan struct{} { return l.loaded[v] }

func (l *Library) isLoaded(v game.Variant) bool {
	select {
	case <-l.loaded[v]:
		return true
	default:
		return false
	}
}

// Close unmaps the library's files. Neither it nor its tables may be in use, or be used again.
func (l *Library) Close() error {
	l.loading.Lock()
	defer l.loading.Unlock()
	var err error
	for _, m := range l.mappings {
		err = errors.Join(err, m.Unmap())
	}
	l.mappings = nil
	return err
}
