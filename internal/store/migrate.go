package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"

	"dam/migrations"
)

// NewerError reports a database that a later release has migrated.
type NewerError struct {
	Path         string
	Found, Known int64
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s is from a newer release of Dam (schema %d; this one knows %d) and was left untouched: upgrade Dam, or choose another data folder",
		e.Path, e.Found, e.Known)
}

// migrate takes the steps that the database lacks.
func (db *database) migrate(ctx context.Context) error {
	// The provider is never closed, since that would close the database.
	provider, err := goose.NewProvider(goose.DialectSQLite3, db.writes.DB, migrations.Files)
	if err != nil {
		return err
	}
	steps := provider.ListSources()
	known := steps[len(steps)-1].Version
	found, err := db.version(ctx)
	switch {
	case err != nil:
		return err
	case found > known:
		return &NewerError{db.path, found, known}
	case found < known:
		_, err = provider.Up(ctx)
	}
	return err
}

// version reads the schema's version without writing to the file.
func (db *database) version(ctx context.Context) (version int64, err error) {
	if _, err := os.Stat(db.path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	var migrated bool
	err = db.reads.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&migrated)
	if err == nil && migrated {
		err = db.reads.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	return version, err
}
