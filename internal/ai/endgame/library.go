package endgame

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"dam/internal/game"
)

// Library has each variant's table once it is loaded. It is safe for concurrent
// use. A nil Library never has any.
type Library struct {
	pieces int
	dir    string
	log    *slog.Logger
	tables [len(game.Variants)]*Table
	loaded [len(game.Variants)]chan struct{}
}

// NewLibrary returns a library for tables of up to the given number of pieces.
// It caches them in dir, unless that is empty.
func NewLibrary(pieces int, dir string, log *slog.Logger) *Library {
	l := &Library{pieces: pieces, dir: dir, log: log}
	for v := range l.loaded {
		l.loaded[v] = make(chan struct{})
	}
	return l
}

// Table returns a variant's table, or nil if it is not loaded yet.
func (l *Library) Table(v game.Variant) *Table {
	if l == nil {
		return nil
	}
	select {
	case <-l.loaded[v]:
		return l.tables[v]
	default:
		return nil
	}
}

// Loaded returns a channel that is closed once a variant's table is there.
func (l *Library) Loaded(v game.Variant) <-chan struct{} { return l.loaded[v] }

// Load reads a variant's table from the cache, or else builds it as [Build]
// does and caches it. It fails only if ctx ends. Calls must not overlap.
func (l *Library) Load(ctx context.Context, v game.Variant, pause func()) error {
	if l.Table(v) != nil {
		return nil
	}
	t, err := l.read(v)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			l.log.WarnContext(ctx, "rebuilding an ending table", "error", err)
		}
		if t, err = Build(ctx, v, l.pieces, pause); err != nil {
			return err
		}
		if err := l.write(t); err != nil {
			l.log.WarnContext(ctx, "cannot cache an ending table", "error", err)
		}
	}
	l.tables[v] = t
	close(l.loaded[v])
	return nil
}

func (l *Library) path(v game.Variant) string {
	return filepath.Join(l.dir, "endings-"+v.String()+".bin")
}

// header begins a cache file. A change to the index or the outcomes needs a new
// format number, which makes old caches count as damaged.
func (t *Table) header() []byte {
	return fmt.Appendf(nil, "Dam endings, format 1, %s, %d pieces, SHA-256 %x\n", t.variant, t.pieces, sha256.Sum256(t.outcomes))
}

func (l *Library) read(v game.Variant) (*Table, error) {
	if l.dir == "" {
		return nil, fs.ErrNotExist
	}
	data, err := os.ReadFile(l.path(v))
	if err != nil {
		return nil, err
	}
	split := max(len(data)-starts[l.pieces+1], 0)
	t := &Table{v, l.pieces, data[split:]}
	if !bytes.Equal(data[:split], t.header()) {
		return nil, fmt.Errorf("%s does not match its checksum", l.path(v))
	}
	return t, nil
}

// write needs no care against a crash: the checksum catches a file that is half written.
func (l *Library) write(t *Table) error {
	if l.dir == "" {
		return nil
	}
	if err := os.MkdirAll(l.dir, 0o700); err != nil {
		return err
	}
	f, err := os.Create(l.path(t.variant))
	if err != nil {
		return err
	}
	if _, err = f.Write(t.header()); err == nil {
		_, err = f.Write(t.outcomes)
	}
	return errors.Join(err, f.Close())
}
