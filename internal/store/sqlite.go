package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// Misspelt pragmas are ignored, so a test asserts them. Without _txlock, a
	// transaction that reads before it writes can fail at once instead of waiting.
	// All writes wait while their own connection makes a checkpoint, so [sqliteFile.tidy] makes nearly all of them.
	readWrite = durable + "&_pragma=busy_timeout(250)&_pragma=journal_mode(WAL)&_pragma=wal_autocheckpoint(4000)&_txlock=immediate" +
		"&_pragma=secure_delete(on)&_pragma=temp_store(MEMORY)"
	tidying  = durable + "&mode=rw"
	readOnly = "_pragma=busy_timeout(250)&mode=ro"
	// durable has a commit wait for the disk. On macOS, only fullfsync gets past the disk's own cache.
	durable = "_pragma=synchronous(FULL)&_pragma=fullfsync(on)"
)

// sqliteFile is the connections to one file, from its opening to its closing.
type sqliteFile struct {
	path string
	file *heldFile
	// Writes share one connection, so that they queue here and not in SQLite's
	// sleeping busy handler.
	reads, writes, checkpoints *sqlx.DB
	writer                     *writer
	queries                    sync.Map   // of *sqlx.Stmt on reads, by their text
	tidying                    sync.Mutex // guards these two
	sweeper                    sweeper
	changes                    int64 // the writing connection's count of rows, at the last edition
	// stuck is set after an error that these connections would repeat even when its cause is gone.
	stuck atomic.Bool
}

func openSQLite(ctx context.Context, path string) (*sqliteFile, error) {
	db := &sqliteFile{path: path}
	var err error
	if db.reads, err = connect(path, readOnly, 4); err != nil {
		return nil, err
	}
	if db.writes, err = connect(path, readWrite, 1); err != nil {
		return nil, errors.Join(err, db.reads.Close())
	}
	if db.checkpoints, err = connect(path, tidying, 1); err != nil {
		return nil, errors.Join(err, db.reads.Close(), db.writes.Close())
	}
	db.writer = newWriter(db.writes)
	if err := db.prepare(ctx); err != nil {
		return nil, errors.Join(err, db.disconnect())
	}
	return db, nil
}

func (db *sqliteFile) prepare(ctx context.Context) (err error) {
	createPrivate(db.path)
	unprotectLog(db.path)
	if err := rollBackJournal(ctx, db.path); err != nil {
		return err
	}
	steps, err := stepsFor(goose.DialectSQLite3, db.writes)
	if err != nil {
		return err
	}
	if err := migrate(ctx, db.path, steps, db.version); err != nil {
		return err
	}
	// This puts a restored file in WAL mode. One that cannot be written is still worth reading.
	db.note(db.writes.PingContext(ctx))
	// A kill may have cut an erasure short, and the file still has what a migration has replaced.
	db.erase()
	_, _ = checkpoint(ctx, db.writes, "TRUNCATE") // if it fails, tidy does it later
	db.file, err = holdFile(db.path)
	return err
}

func (db *sqliteFile) read(ctx context.Context, into any, query string, args ...any) error {
	return db.attempt(func() error {
		statement, err := db.prepared(ctx, query) //nolint:sqlclosecheck // It is kept until the connections close.
		if err != nil {
			return err
		}
		return statement.SelectContext(ctx, into, args...)
	})
}

func (db *sqliteFile) write(ctx context.Context, c change) error {
	return db.attempt(func() error { return db.writer.write(ctx, c) })
}

// tidy copies the log into the file and waits for the disk, while reads and writes go on.
func (db *sqliteFile) tidy(ctx context.Context) error {
	return db.attempt(func() error {
		db.tidying.Lock()
		defer db.tidying.Unlock()
		prepared := errors.Join(db.sweep(ctx), db.newEdition(ctx))
		isWhole, err := checkpoint(ctx, db.checkpoints, "PASSIVE")
		if isWhole && db.sweeper.isLogOwed { // a long reader, such as a backup, would have this hold up the writes
			isWhole, err = checkpoint(ctx, db.writes, "TRUNCATE")
			db.sweeper.isLogOwed = !isWhole
		}
		return errors.Join(prepared, err, db.file.check())
	})
}

// newEdition raises a number in the file's header if rows have changed, so that an older copy can be told from it.
func (db *sqliteFile) newEdition(ctx context.Context) error {
	var now struct{ Changes, Edition int64 }
	err := db.writes.GetContext(ctx, &now, `SELECT total_changes() AS changes, user_version AS edition FROM pragma_user_version`)
	// SQLite's own .restore brings an earlier one by way of the log, which must not be taken for a copy.
	if had := int64(db.file.edition.Load()); err == nil && (now.Changes != db.changes || now.Edition < had) {
		db.changes = now.Changes
		_, err = db.writes.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, max(now.Edition, had)+1))
	}
	return err
}

// checkpoint reports whether all of the log has got into the file.
func checkpoint(ctx context.Context, on *sqlx.DB, mode string) (bool, error) {
	var busy, frames, moved int
	err := on.QueryRowContext(ctx, `PRAGMA wal_checkpoint(`+mode+`)`).Scan(&busy, &frames, &moved)
	return err == nil && busy == 0 && moved == frames, err
}

func (db *sqliteFile) attempt(do func() error) error {
	// SQLite would go on writing to a file that is gone, and report success.
	if err := db.file.check(); err != nil {
		return err
	}
	err := do()
	db.note(err)
	return err
}

func (db *sqliteFile) isSound() bool { return !db.stuck.Load() && db.file.check() == nil }

// prepared returns a query that SQLite has parsed, which takes as long as running it.
func (db *sqliteFile) prepared(ctx context.Context, query string) (*sqlx.Stmt, error) {
	if known, ok := db.queries.Load(query); ok {
		return known.(*sqlx.Stmt), nil
	}
	statement, err := db.reads.PreparexContext(ctx, query)
	if err == nil {
		db.queries.Store(query, statement) // if two requests prepare it at once, the spare one is closed with the connections
	}
	return statement, err
}

// note looks at the outcome of using the database. A connection that found its
// file read-only stays so for life, and one that found it damaged keeps the bad pages.
func (db *sqliteFile) note(err error) {
	const primaryCode = 0xff
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		switch e.Code() & primaryCode {
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			db.stuck.Store(true)
		}
	}
}

func (db *sqliteFile) close(ctx context.Context, log *slog.Logger) error {
	change := db.file.check()
	if change != nil {
		log.ErrorContext(ctx, "the database changed while in use; going on with the file that is there now, or an empty one",
			"path", db.path, "error", change)
	}
	err := db.detachLog(ctx, change)
	if errors.Is(change, errRemoved) {
		saved, failed := db.file.rescue()
		err = errors.Join(err, failed)
		if failed == nil {
			log.ErrorContext(ctx, "the removed database has been saved", "path", saved, "cure", "if that was a slip, stop Dam and rename it to "+FileName+"; if not, delete it")
		}
	}
	return errors.Join(err, db.disconnect())
}

func (db *sqliteFile) disconnect() error {
	// The writer goes after the readers, since the last connection folds the log into the file.
	err := errors.Join(db.reads.Close(), db.checkpoints.Close(), db.writes.Close())
	if db.file != nil {
		err = errors.Join(err, db.file.Close())
	}
	return err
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

// version reads the schema's version without writing to the file.
func (db *sqliteFile) version(ctx context.Context) (version int64, err error) {
	var migrated bool
	err = db.reads.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&migrated)
	if err == nil && migrated {
		err = db.reads.QueryRowContext(ctx, latestStep).Scan(&version)
	}
	return version, err
}
