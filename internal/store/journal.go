package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
)

// The files that SQLite keeps beside a database.
const journalSuffix, logSuffix, indexSuffix = "-journal", "-wal", "-shm"

// rollBackJournal undoes a transaction that was cut off outside WAL mode, such
// as the one that turns that mode on. A read-only connection cannot, and
// refuses the file until another has.
func rollBackJournal(ctx context.Context, path string) error {
	if _, err := os.Stat(path + journalSuffix); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	db, err := connect(path, "_pragma=busy_timeout(250)", 1)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `SELECT count(*) FROM sqlite_schema`)
	return errors.Join(err, db.Close())
}

// unprotectLog lets the log be written if the database may be. SQLite gives the
// log the permissions that the database had then, so mending only the database
// would not be enough.
func unprotectLog(path string) {
	const ownerWrites = 0o200
	if db, err := os.Stat(path); err != nil || db.Mode()&ownerWrites == 0 {
		return
	}
	for _, name := range []string{path + logSuffix, path + indexSuffix} {
		if info, err := os.Stat(name); err == nil && info.Mode()&ownerWrites == 0 {
			_ = os.Chmod(name, info.Mode()|ownerWrites) // if this fails, the next write reports it
		}
	}
}

// detachLog empties the log after a change that [heldFile.check] has found.
// SQLite finds a log by its name alone, and would play the old file's pages
// into the new one.
func (db *sqliteFile) detachLog(ctx context.Context, change error) error {
	if change == nil {
		return nil
	}
	// A file that was only moved gets its last results, by way of the open
	// connection. A new connection would reach the wrong file.
	if !errors.Is(change, errOverwritten) && db.writes.Stats().OpenConnections > 0 {
		if isWhole, _ := checkpoint(ctx, db.writes, "TRUNCATE"); isWhole {
			return nil
		}
	}
	// Removing it would not do: the connections have it open, and fold it in as they close.
	if err := os.Truncate(db.path+logSuffix, 0); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
