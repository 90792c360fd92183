// Package store is everything SQL: the daily positions, the results of all players, each
// player's games and progress, and the games between two people. It keeps them in SQLite,
// or in a PostgreSQL that several instances share, with the same statements for both.
//
// Play against the computer never depends on it. A database that is locked, full, damaged or gone
// makes its methods fail quickly, and is used again as soon as it works.
package store

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"regexp"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// FileName is the database's name in the data folder.
	FileName = "dam.db"

	// patience is the longest that a request waits for the database.
	patience = time.Second
)

// errNotReady reports a database that is not open at the moment.
var errNotReady = errors.New("store: the database is not open")

// database is the connections to SQLite or PostgreSQL, from their opening to their closing.
type database interface {
	read(ctx context.Context, into any, query string, args ...any) error
	write(context.Context, change) error
	// tidy does work that a later write would otherwise have to wait for.
	tidy(context.Context) error
	// isSound reports false if only opening it afresh will help.
	isSound() bool
	close(context.Context, *slog.Logger) error
}

// Store is the database. It is safe for concurrent use.
type Store struct {
	path    string          // of the SQLite file
	shared  *pgx.ConnConfig // or else the way to PostgreSQL
	log     *slog.Logger
	results backlog[uint64, Result]
	spool   spool
	visits  backlog[visit, visit]

	// mu is shared by those who use db, and held alone to close or open it.
	mu      sync.RWMutex
	db      database // nil while it cannot be opened
	failure string   // why not, as last logged
}

// Open opens the SQLite database in a folder and migrates it. If that fails, it logs
// why and leaves it to [Store.Run] to try again. Only a [*NewerError] is final.
func Open(ctx context.Context, dir string, log *slog.Logger) (*Store, error) {
	return (&Store{path: filepath.Join(dir, FileName), log: log}).start(ctx, dir)
}

// OpenShared is like [Open] for the PostgreSQL at a URL, where [ErrBadURL] is final
// too. The folder has only the results that wait for the database.
func OpenShared(ctx context.Context, dir, url string, log *slog.Logger) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	return (&Store{shared: config, log: log}).start(ctx, dir)
}

func (s *Store) start(ctx context.Context, dir string) (*Store, error) {
	err := s.connect(ctx)
	if _, newer := errors.AsType[*NewerError](err); newer {
		return nil, err
	}
	s.report(ctx, err)
	s.spool = spool{filepath.Join(dir, SpoolName), s.log}
	for _, r := range s.spool.read() {
		s.results.add(r.ID, r)
	}
	return s, nil
}

// IsShared reports whether other instances may use the same database.
func (s *Store) IsShared() bool { return s.shared != nil }

func (s *Store) connect(ctx context.Context) (err error) {
	var db database
	if s.IsShared() {
		db, err = openPostgres(ctx, s.shared)
	} else {
		db, err = openSQLite(ctx, s.path)
	}
	if err == nil {
		s.db = db
	}
	return err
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
	err := s.connect(ctx)
	s.report(ctx, err)
	return err
}

func (s *Store) sound() bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.db != nil && s.db.isSound()
}

func (s *Store) disconnect(ctx context.Context) error {
	db := s.db
	if db == nil {
		return nil
	}
	s.db = nil
	return db.close(ctx, s.log)
}

func (s *Store) name() string {
	if s.IsShared() {
		return nameOf(s.shared)
	}
	return s.path
}

// report logs the outcome of opening the database when it differs from the
// last, since a failure is repeated every second.
func (s *Store) report(ctx context.Context, err error) {
	switch {
	case err != nil && err.Error() != s.failure:
		s.failure = err.Error()
		s.log.ErrorContext(ctx, "playing without the database for now", "database", s.name(), "error", err)
	case err == nil && s.failure != "":
		s.failure = ""
		s.log.InfoContext(ctx, "the database is open again")
	}
}

// use lends the database for at most [patience].
func (s *Store) use(ctx context.Context, do func(context.Context, database) error) error {
	// Opening can take as long as a migration, which no request should wait for.
	if !s.mu.TryRLock() {
		return errNotReady
	}
	defer s.mu.RUnlock()
	if s.db == nil {
		return errNotReady
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return do(ctx, s.db)
}

// write stores a change.
func (s *Store) write(ctx context.Context, c change) error {
	return s.use(ctx, func(ctx context.Context, db database) error { return db.write(ctx, c) })
}

// tidy may fail: a write then does the work, and reports what is wrong.
func (s *Store) tidy(ctx context.Context) {
	_ = s.use(ctx, func(ctx context.Context, db database) error { return db.tidy(ctx) })
}

// rows runs a query, and returns its rows with each column in the field of the same name.
func rows[Row any](ctx context.Context, s *Store, query string, args ...any) (found []Row, err error) {
	err = s.use(ctx, func(ctx context.Context, db database) error { return db.read(ctx, &found, query, args...) })
	return found, err
}

// isToken reports whether a text from an address could be a random name. PostgreSQL refuses to look for some that are not.
var isToken = regexp.MustCompile(`^[A-Z2-7]*$`).MatchString
