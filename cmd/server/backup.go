package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"dam/internal/store"
)

// backup makes a folder that can be used as the data folder as it is. The ending tables are only a cache.
func backup(ctx context.Context, cfg *config, to string, stdout io.Writer) error {
	if cfg.database != "" {
		return errors.New("backup is for SQLite: back PostgreSQL up with pg_dump, as docs/backup.md shows")
	}
	if err := checkTarget(cfg.data, to); err != nil {
		return fmt.Errorf("cannot back up: %w", err)
	}
	// The keys go first: they matter most, and the database is the likelier to fail.
	keys, err := gatherKeys(cfg, to)
	if err == nil {
		err = keys.write(to)
	}
	if err != nil {
		return fmt.Errorf("cannot back up the cookie keys: %w", err)
	}
	fmt.Fprintln(stdout, keys.describe(to))

	if err := store.Backup(ctx, cfg.data, to); err != nil {
		return fmt.Errorf("cannot back up the database: %w", err)
	}
	_, err = fmt.Fprintf(stdout, "Backed up the database to %s.\n", to)
	return err
}

// checkTarget accepts a folder that is new or empty, or holds only what an unfinished backup leaves.
func checkTarget(data, to string) error {
	from, err := os.Stat(data)
	if err != nil {
		return err
	}
	if target, err := os.Stat(to); err == nil && os.SameFile(from, target) {
		return fmt.Errorf("%s is the data folder", to)
	}
	entries, _ := os.ReadDir(to) // making the folder reports what is wrong with it
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), tempSuffix)
		if name != keyFile && name != fingerprintFile && !strings.HasPrefix(name, store.PartialName) {
			return fmt.Errorf("%s is not empty", to)
		}
	}
	return nil
}
