package sitetest

import (
	"log/slog"
	"testing"

	"dam/internal/store"
)

// OpenStore opens a real database in a folder, until the test ends.
func OpenStore(tb testing.TB, dir string, log *slog.Logger) *store.Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), dir, log)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { db.Close() })
	return db
}
