package store

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
)

var errStillOpening = errors.New("store: it is still being opened: a migration is under way, or something else holds a lock that one needs")

// Open opens the SQLite database in a folder and migrates it. It waits for that until ctx ends, and the opening then goes
// on without it. A failure is logged, and left to [Store.Run] to try again. Only a [*NewerError] is final.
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
	s.life, s.endLife = context.WithCancel(context.WithoutCancel(ctx))
	exposed := makePrivate(dir)
	err := s.reopen(ctx)
	if _, newer := errors.AsType[*NewerError](err); newer {
		s.endLife()
		return nil, err
	}
	s.report(ctx, err)
	if exposed != nil {
		s.log.ErrorContext(ctx, "other users of this machine may read the players' data", "error", exposed)
	}
	s.spool = spool{filepath.Join(dir, SpoolName), s.log}
	for _, r := range s.spool.read() {
		s.results.add(r.ID, r)
	}
	return s, nil
}

// Close closes the database for good.
func (s *Store) Close() error {
	s.endLife()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.disconnect()
}

// reopen opens the database afresh, unless it is open and sound. Its context bounds only the wait.
func (s *Store) reopen(ctx context.Context) error {
	if s.isSound() {
		return nil
	}
	select {
	case opened := <-s.opening.DoChan("", func() (any, error) { return nil, s.connect() }):
		return opened.Err
	case <-ctx.Done():
		return errStillOpening
	}
}

func (s *Store) isSound() bool {
	if !s.mu.TryRLock() {
		return false
	}
	defer s.mu.RUnlock()
	return s.db != nil && s.db.isSound()
}

func (s *Store) connect() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.life.Err() != nil {
		return errNotReady
	}
	if err := s.disconnect(); err != nil {
		s.log.Warn("closing the database", "error", err)
	}
	var db database
	if s.IsShared() {
		db, err = openPostgres(s.life, s.shared)
	} else {
		db, err = openSQLite(s.life, s.path)
	}
	if err == nil {
		s.db = db
	}
	return err
}

func (s *Store) disconnect() error {
	db := s.db
	if db == nil {
		return nil
	}
	s.db = nil
	return db.close(context.WithoutCancel(s.life), s.log)
}
