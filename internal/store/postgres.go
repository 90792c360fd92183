package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"dam/migrations"
)

const (
	// connections is what an instance holds, beside the one that listens.
	connections    = 10
	connectTimeout = 2 * time.Second
	// versionTimeout gives up on a server that takes a connection and then says nothing, so that another try can follow.
	versionTimeout = 10 * time.Second
	// migrationLock is any number that nothing else in the database locks by.
	migrationLock = 0x64616d
	// readOnlyState is the SQLSTATE of a write that a session may not make.
	readOnlyState = "25006"
)

// ErrBadURL does not quote the URL, which may hold a password.
var ErrBadURL = errors.New("it is not a URL such as postgres://user:password@host:5432/dam; a password's @ / ? # and % must be percent-encoded")

// parseURL refuses a password that is not encoded, since parts of it would be taken for the host or the database, and be logged.
func parseURL(text string) (*pgx.ConnConfig, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "postgres" && u.Scheme != "postgresql" {
		return nil, ErrBadURL
	}
	if signs := strings.Count(text, "@"); signs > 1 || signs == 1 && u.User == nil {
		return nil, ErrBadURL
	}
	config, err := pgx.ParseConfig(text)
	if err != nil {
		return nil, ErrBadURL
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	config.AfterConnect = commitDurably
	// After a failover, the first of several hosts may answer as a standby for good.
	if config.ValidateConnect == nil && slices.ContainsFunc(config.Fallbacks, func(f *pgconn.FallbackConfig) bool {
		return f.Host != config.Host || f.Port != config.Port
	}) {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	return config, nil
}

// commitDurably has a session's commits wait for the disk, also if the server is told otherwise later. A stricter setting stays.
func commitDurably(ctx context.Context, conn *pgconn.PgConn) error {
	return conn.Exec(ctx, `SELECT set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'local'), false)`).Close()
}

func nameOf(c *pgx.ConnConfig) string {
	return fmt.Sprintf("postgres://%s:%d/%s", c.Host, c.Port, c.Database)
}

// postgres is a pool that replaces its own connections when they break.
type postgres struct{ pool *sqlx.DB }

func openPostgres(ctx context.Context, config *pgx.ConnConfig) (*postgres, error) {
	db := &postgres{sqlx.NewDb(stdlib.OpenDB(*config), "pgx")}
	db.pool.SetMaxOpenConns(connections)
	db.pool.SetMaxIdleConns(connections)
	if err := db.migrate(ctx, nameOf(config)); err != nil {
		return nil, errors.Join(err, db.pool.Close())
	}
	return db, nil
}

// migrate lets instances that start together take turns. The lock goes with its transaction, also if the instance is killed.
func (db *postgres) migrate(ctx context.Context, name string) error {
	first := goose.NewGoMigration(1, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, migrations.FirstForPostgres)
		return err
	}}, nil)
	ninth := goose.NewGoMigration(9, &goose.GoFunc{RunDB: func(ctx context.Context, db *sql.DB) error {
		_, err := db.ExecContext(ctx, migrations.NinthForPostgres)
		return err
	}}, nil)
	steps, err := stepsFor(goose.DialectPostgres, db.pool, goose.WithExcludeNames(migrations.ForSQLite), goose.WithGoMigrations(first, ninth))
	if err != nil {
		return err
	}
	lacks, err := lacksSteps(ctx, name, steps, db.version)
	if !lacks {
		return err
	}
	return db.write(ctx, func(ctx context.Context, tx transaction) error {
		if _, err := tx.exec(ctx, `SELECT pg_advisory_xact_lock($1)`, migrationLock); err != nil {
			return err
		}
		return migrate(ctx, name, steps, db.version)
	})
}

func (db *postgres) version(ctx context.Context) (version int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, versionTimeout)
	defer cancel()
	var migrated bool
	err = db.pool.GetContext(ctx, &migrated, `SELECT to_regclass('goose_db_version') IS NOT NULL`)
	if migrated {
		err = db.pool.GetContext(ctx, &version, latestStep)
	}
	return version, err
}

func (db *postgres) read(ctx context.Context, into any, query string, args ...any) error {
	return db.pool.SelectContext(ctx, into, query, args...)
}

func (db *postgres) write(ctx context.Context, c change) error {
	_, err := transact(ctx, db.pool, nil, c) // pgx keeps its own statements
	// A session can stay read-only for life, or be with a server that is no longer the primary. Only a new one can tell.
	if e, ok := errors.AsType[*pgconn.PgError](err); ok && e.Code == readOnlyState {
		db.pool.SetMaxIdleConns(0)
		db.pool.SetMaxIdleConns(connections)
		_, err = transact(ctx, db.pool, nil, c)
	}
	return err
}

func (*postgres) tidy(context.Context) error { return nil }

// erase leaves old rows to the server's own vacuum.
func (*postgres) erase() {}

func (*postgres) isSound() bool { return true }

func (db *postgres) close(context.Context, *slog.Logger) error { return db.pool.Close() }
