// Package store is everything SQL: the daily positions, the results of all
// players, each player's finished games, and the games between two people.
//
// Play against the computer never depends on it. A database that is locked, full, damaged or gone
// makes its methods fail quickly, and is used again as soon as it works.
package store

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
)

const (
	// FileName is the database's name in the data folder.
	FileName = "dam.db"

	// patience is the longest that a request waits for the database.
	patience = time.Second
)

// errNotReady reports a database that is not open at the moment.
var errNotReady = errors.New("store: the database is not open")

// Store is the database. It is safe for concurrent use.
type Store struct {
	path    string
	log     *slog.Logger
	results backlog[uint64, Result]
	visits  backlog[visit, visit]

	// mu is shared by those who use db, and held alone to close or open it.
	mu      sync.RWMutex
	db      *database // nil while it cannot be opened
	failure string    // why not, as last logged
}

// Open opens the database in a folder and migrates it. If that fails, it logs
// why and leaves it to [Store.Run] to try again. Only a [*NewerError] is final.
func Open(ctx context.Context, dir string, log *slog.Logger) (*Store, error) {
	s := &Store{path: filepath.Join(dir, FileName), log: log}
	var err error
	s.db, err = openDatabase(ctx, s.path)
	if _, newer := errors.AsType[*NewerError](err); newer {
		return nil, err
	}
	s.report(ctx, err)
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.disconnect(context.Background())
}

// reopen opens the database afresh, unless it is open and sound.
func (s *Store) reopen(ctx context.Context) error {
	if s.sound() {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.disconnect(ctx); err != nil {
		s.log.WarnContext(ctx, "closing the database", "error", err)
	}
	var err error
	s.db, err = openDatabase(ctx, s.path)
	s.report(ctx, err)
	return err
}

func (s *Store) sound() bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.db != nil && !s.db.stuck.Load() && s.db.file.check() == nil
}

func (s *Store) disconnect(ctx context.Context) error {
	db := s.db
	if db == nil {
		return nil
	}
	s.db = nil
	change := db.file.check()
	if change != nil {
		s.log.ErrorContext(ctx, "the database changed while in use; going on with the file that is there now, or an empty one",
			"path", s.path, "error", change)
	}
	return errors.Join(db.detachLog(ctx, change), db.close())
}

// report logs the outcome of opening the database when it differs from the
// last, since a failure is repeated every second.
func (s *Store) report(ctx context.Context, err error) {
	switch {
	case err != nil && err.Error() != s.failure:
		s.failure = err.Error()
		s.log.ErrorContext(ctx, "playing without the database for now", "path", s.path, "error", err)
	case err == nil && s.failure != "":
		s.failure = ""
		s.log.InfoContext(ctx, "the database is open again")
	}
}

// use lends the database for at most [patience].
func (s *Store) use(ctx context.Context, do func(context.Context, *database) error) error {
	// Opening can take as long as a migration, which no request should wait for.
	if !s.mu.TryRLock() {
		return errNotReady
	}
	defer s.mu.RUnlock()
	if s.db == nil {
		return errNotReady
	}
	// SQLite would go on writing to a file that is gone, and report success.
	if err := s.db.file.check(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err := do(ctx, s.db)
	s.db.note(err)
	return err
}

// write stores a change.
func (s *Store) write(ctx context.Context, c change) error {
	return s.use(ctx, func(ctx context.Context, db *database) error { return db.writer.write(ctx, c) })
}

// rows runs a query, and returns its rows with each column in the field of the same name.
func rows[Row any](ctx context.Context, s *Store, query string, args ...any) (found []Row, err error) {
	err = s.use(ctx, func(ctx context.Context, db *database) error {
		statement, err := db.prepared(ctx, query) //nolint:sqlclosecheck // It is kept until the connections close.
		if err != nil {
			return err
		}
		return statement.SelectContext(ctx, &found, args...)
	})
	return found, err
}

// changes runs a statement, and reports whether it changed any row.
func changes(ctx context.Context, tx *sqlx.Tx, statement string, args ...any) (bool, error) {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
}
