package store

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/pressly/goose/v3"

	"dam/migrations"
)

const latestStep = `SELECT coalesce(max(version_id), 0) FROM goose_db_version`

// NewerError reports a database that a later release has migrated.
type NewerError struct {
	Path         string
	Found, Known int64
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s is from a newer release of Dam (schema %d; this one knows %d) and was left untouched: upgrade Dam, or choose another data folder or database",
		e.Path, e.Found, e.Known)
}

// migrate takes the steps that a database lacks.
func migrate(ctx context.Context, name string, dialect goose.Dialect, db *sql.DB, version func(context.Context) (int64, error), options ...goose.ProviderOption) error {
	// The provider is never closed, since that would close the database.
	provider, err := goose.NewProvider(dialect, db, migrations.Files, options...)
	if err != nil {
		return err
	}
	steps := provider.ListSources()
	known := steps[len(steps)-1].Version

	found, err := version(ctx)
	switch {
	case err != nil:
		return err
	case found > known:
		return &NewerError{name, found, known}
	case found < known:
		_, err = provider.Up(ctx)
	}
	return err
}
