// Package store is everything SQL: the daily positions and the results of all
// players. It holds nothing about a person.
//
// Play never depends on it. A database that is locked, full or damaged makes
// its methods fail quickly, and is used again as soon as it works.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"dam/migrations"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

const (
	// FileName is the database's name in the data folder.
	FileName = "dam.db"

	// Misspelt pragmas are ignored, so a test asserts them. Without _txlock, a
	// transaction that reads before it writes can fail at once instead of waiting.
	readWrite = "_pragma=busy_timeout(250)&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_txlock=immediate"
	readOnly  = "_pragma=busy_timeout(250)&mode=ro"

	// patience is the longest that a request waits for the database.
	patience = time.Second
)

// errNotReady reports a database that could not be opened or migrated so far.
var errNotReady = errors.New("store: the database is not open")

// NewerError reports a database that a later release has migrated.
type NewerError struct {
	Path         string
	Found, Known int64
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s is from a newer release of Dam (schema %d; this one knows %d) and was left untouched: upgrade Dam, or choose another data folder",
		e.Path, e.Found, e.Known)
}

// Store is the database. It is safe for concurrent use.
type Store struct {
	path string
	log  *slog.Logger
	// Writes share one connection, so that they queue here and not in SQLite's
	// sleeping busy handler.
	reads, writes *sqlx.DB
	ready         atomic.Bool
	backlog       backlog
}

// Open opens the database in a folder and migrates it. If that fails, it logs
// why and leaves it to [Store.Run] to try again. Only a [*NewerError] is final.
func Open(ctx context.Context, dir string, log *slog.Logger) (*Store, error) {
	s := &Store{path: filepath.Join(dir, FileName), log: log}
	var err error
	if s.reads, err = connect(s.path, readOnly, 4); err != nil {
		return nil, err
	}
	if s.writes, err = connect(s.path, readWrite, 1); err != nil {
		return nil, errors.Join(err, s.reads.Close())
	}
	err = s.prepare(ctx)
	if _, newer := errors.AsType[*NewerError](err); newer {
		return nil, errors.Join(err, s.Close())
	} else if err != nil {
		log.Error("playing without the database for now", "path", s.path, "error", err)
	}
	return s, nil
}

// connect does not touch the file until the first query.
func connect(path, options string, connections int) (*sqlx.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, err := sqlx.Open("sqlite", name.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// prepare migrates the database, unless that is done.
func (s *Store) prepare(ctx context.Context) error {
	if s.ready.Load() {
		return nil
	}
	// The provider is never closed, since that would close the database.
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writes.DB, migrations.Files)
	if err != nil {
		return err
	}
	steps := provider.ListSources()
	known := steps[len(steps)-1].Version
	found, err := s.version(ctx)
	if err != nil {
		return err
	}
	if found > known {
		return &NewerError{s.path, found, known}
	}
	if found < known {
		if _, err := provider.Up(ctx); err != nil {
			return err
		}
	}
	s.ready.Store(true)
	return nil
}

// version reads the schema's version without writing to the file.
func (s *Store) version(ctx context.Context) (version int64, err error) {
	if _, err := os.Stat(s.path); errors.Is(err, os.ErrNotExist) {
		return 0, nil
	}
	var migrated bool
	err = s.reads.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&migrated)
	if err == nil && migrated {
		err = s.reads.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	return version, err
}

// Close closes the database.
func (s *Store) Close() error {
	// The writer goes last, since the last connection folds the log into the file.
	return errors.Join(s.reads.Close(), s.writes.Close())
}

// write runs one transaction.
func (s *Store) write(ctx context.Context, do func(context.Context, *sql.Tx) error) error {
	if !s.ready.Load() {
		return errNotReady
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	tx, err := s.writes.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it does nothing, and otherwise there is an error already.
	if err := do(ctx, tx); err != nil {
		return err
	}
	return tx.Commit()
}

// rows runs a query, and returns its rows with each column in the field of the same name.
func rows[Row any](ctx context.Context, s *Store, query string, args ...any) (found []Row, err error) {
	if !s.ready.Load() {
		return nil, errNotReady
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = s.reads.SelectContext(ctx, &found, query, args...)
	return found, err
}
