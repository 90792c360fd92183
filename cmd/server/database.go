package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"time"

	"dam/internal/datadir"
	"dam/internal/disk"
	"dam/internal/keys"
	"dam/internal/store"
)

// openStorage opens the cookie keys and the database.
func openStorage(ctx context.Context, cfg *config, log *slog.Logger) (*keys.Start, *store.Store, error) {
	// Play against the computer needs no database, so one that takes longer is opened while serving.
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	if cfg.database == "" {
		return openSQLite(ctx, cfg, log)
	}
	return openPostgres(ctx, cfg, log)
}

// openSQLite opens the keys first, while the database file still shows whether the folder is new.
func openSQLite(ctx context.Context, cfg *config, log *slog.Logger) (*keys.Start, *store.Store, error) {
	if err := datadir.RefuseMoved(cfg.data); err != nil {
		return nil, nil, err
	}
	ring, err := openKeys(cfg)
	if err != nil {
		return nil, nil, err
	}
	db, err := store.Open(ctx, cfg.data, log)
	return ring, db, err
}

// openPostgres opens the database first, since it may have the keys.
func openPostgres(ctx context.Context, cfg *config, log *slog.Logger) (*keys.Start, *store.Store, error) {
	db, err := store.OpenShared(ctx, cfg.data, cfg.database, log)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot use --database (DAM_DATABASE): %w", err)
	}
	if cfg.sharesKeys() {
		_, _ = keys.Share(ctx, cfg.keySource(), db) // without the database, the folder's own will do for now
	}
	ring, err := openKeys(cfg)
	if err != nil {
		return nil, nil, errors.Join(err, db.Close())
	}
	if err := datadir.MarkMoved(cfg.data); err != nil { // a full disk is no reason not to play
		log.ErrorContext(ctx, "cannot mark the data folder as moved to PostgreSQL; the next start tries again", "error", err)
	}
	return ring, db, nil
}

func openKeys(cfg *config) (*keys.Start, error) {
	return keys.Open(cfg.keySource(), disk.Exists(filepath.Join(cfg.data, store.FileName)))
}

// copyToPostgres also shares the folder's cookie keys, so that any instance can read the players' cookies.
func copyToPostgres(ctx context.Context, cfg *config, stdout io.Writer) error {
	if cfg.database == "" {
		return errors.New("copy needs --database (DAM_DATABASE), the PostgreSQL to copy to")
	}
	unlock, err := datadir.Lock(cfg.data, true) // a running server would go on writing to SQLite after the copy
	if err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	defer unlock()
	tables, err := store.Copy(ctx, cfg.data, cfg.database)
	if err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	for _, t := range tables {
		fmt.Fprintf(stdout, "%-16s %9d rows\n", t.Table, t.Rows)
	}
	fmt.Fprintln(stdout, "Copied the database, and read every row back unchanged.")
	if err := datadir.MarkMoved(cfg.data); err != nil {
		return fmt.Errorf("cannot mark the folder as moved; an instance that is started on it will: %w", err)
	}
	return copyKeys(ctx, cfg, stdout)
}

func copyKeys(ctx context.Context, cfg *config, stdout io.Writer) error {
	ring, lack := keys.InUse(cfg.keySource())
	if !cfg.sharesKeys() || len(ring.All()) == 0 {
		_, err := fmt.Fprintln(stdout, "No cookie keys were copied: give every instance the ones that this folder was served with.")
		return err
	}
	db, err := store.OpenShared(ctx, cfg.data, cfg.database, slog.New(slog.DiscardHandler))
	if err == nil {
		defer db.Close()
		_, err = db.ShareKeys(ctx, ring.All(), "")
	}
	if err != nil {
		return fmt.Errorf("cannot copy the cookie keys; an instance that is started on this folder will share them: %w", err)
	}
	if lack != nil {
		_, err = fmt.Fprintf(stdout, "Copied the cookie keys that are at hand, but %v.\n", lack)
		return err
	}
	_, err = fmt.Fprintln(stdout, "Copied the cookie keys.")
	return err
}
