// Package dbtest gives tests empty databases that are migrated already, since copying one takes far less time.
package dbtest

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"dam/internal/testkit/pgtest"
)

// Template is an empty database of each kind, made when it is first asked for.
type Template struct {
	files  func() (map[string][]byte, error)
	shared func() (name string, _ error)
}

// New takes the store's two ways to open, so that the store's own tests can use this package.
func New[Store io.Closer](
	open func(_ context.Context, dir string, _ *slog.Logger) (Store, error),
	openShared func(_ context.Context, dir, url string, _ *slog.Logger) (Store, error),
) Template {
	ctx, log := context.Background(), slog.Default()
	return Template{
		files: sync.OnceValues(func() (map[string][]byte, error) {
			return filesLeftBy(func(dir string) (io.Closer, error) { return open(ctx, dir, log) })
		}),
		shared: sync.OnceValues(func() (string, error) {
			return pgtest.MakeTemplate(func(url string) error {
				_, err := filesLeftBy(func(dir string) (io.Closer, error) { return openShared(ctx, dir, url, log) })
				return err
			})
		}),
	}
}

// filesLeftBy opens a store in a new folder, and closes it again.
func filesLeftBy(open func(dir string) (io.Closer, error)) (map[string][]byte, error) {
	dir, err := os.MkdirTemp("", "dam-template")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	store, err := open(dir)
	if err != nil {
		return nil, err
	}
	closed := store.Close()
	entries, err := os.ReadDir(dir)
	files := map[string][]byte{}
	for _, entry := range entries {
		data, unread := os.ReadFile(filepath.Join(dir, entry.Name()))
		files[entry.Name()], err = data, errors.Join(err, unread)
	}
	return files, errors.Join(closed, err)
}

// Folder returns a new data folder with an SQLite database.
func (t Template) Folder(tb testing.TB) string {
	tb.Helper()
	files, err := t.files()
	dir := tb.TempDir()
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	if err != nil {
		tb.Fatal(err)
	}
	return dir
}

// URL is like [pgtest.URL].
func (t Template) URL(tb testing.TB) string {
	tb.Helper()
	return pgtest.CopyOf(tb, t.shared)
}

// Connect opens an SQLite file from outside, until the test ends. It waits for a store that is writing to the file.
func Connect(tb testing.TB, path string) *sql.DB {
	tb.Helper()
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(10000)")
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { db.Close() })
	return db
}
