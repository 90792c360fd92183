package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"dam/internal/disk"
	"dam/internal/store"
)

// incompleteFile is in a backup until that is whole. It lets the same command be run again.
const incompleteFile = "INCOMPLETE"

// backup makes a folder that can be used as the data folder as it is. The ending tables are only a cache.
func backup(ctx context.Context, cfg *config, to string, stdout io.Writer) error {
	if cfg.database != "" || hasMoved(cfg.data) {
		return errors.New("backup is for SQLite, and this database is in PostgreSQL: back it up with pg_dump, as docs/backup.md shows")
	}
	if err := beginBackup(cfg.data, to); err != nil {
		return fmt.Errorf("cannot back up: %w", err)
	}
	// A part that fails is no reason to go without the others.
	failed := func(part string, err error) error {
		if err != nil {
			return fmt.Errorf("cannot back up %s: %w", part, err)
		}
		return nil
	}
	err := errors.Join(
		failed("the cookie keys", backUpKeys(cfg, to)),
		failed("the certificates", copyFolder(cfg.data, to, certificateFolder)),
		// These go before the database: a result that is stored meanwhile is then in both, and counts once.
		failed("the results that wait", copyFolder(cfg.data, to, store.SpoolName)),
		failed("the database", store.Backup(ctx, cfg.data, to)),
		disk.SyncFolder(to),
	)
	if err == nil {
		err = cmp.Or(os.Remove(filepath.Join(to, incompleteFile)), disk.SyncFolder(to))
	}
	if err != nil {
		return fmt.Errorf("the backup in %s is incomplete: %w", to, err)
	}
	_, err = fmt.Fprintf(stdout, "Backed up the database, the cookie keys and all else that a restore needs to %s.\n", to)
	return err
}

// beginBackup takes a folder that is new or empty, or holds an incomplete backup, and makes it private.
func beginBackup(data, to string) error {
	from, err := os.Stat(data)
	if err != nil {
		return err
	}
	if target, err := os.Stat(to); err == nil && os.SameFile(from, target) {
		return fmt.Errorf("%s is the data folder", to)
	}
	entries, _ := os.ReadDir(to) // making the folder reports what is wrong with it
	if len(entries) > 0 && !exists(filepath.Join(to, incompleteFile)) {
		return fmt.Errorf("%s is not empty", to)
	}
	if err := disk.MakeFolder(to); err != nil {
		return err
	}
	_ = os.Chmod(to, 0o700) // only its owner may, and what goes into it is private anyway
	return os.WriteFile(filepath.Join(to, incompleteFile), nil, 0o600)
}

// copyFolder copies a folder of the data folder, if it is there, while the server adds and removes files.
func copyFolder(data, to, name string) error {
	folder := os.DirFS(data)
	return fs.WalkDir(folder, name, func(path string, entry fs.DirEntry, err error) error {
		var content []byte
		if err == nil && !entry.IsDir() {
			content, err = fs.ReadFile(folder, path)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case entry.IsDir():
			return disk.MakeFolder(filepath.Join(to, path))
		default:
			return disk.Replace(filepath.Join(to, path), content)
		}
	})
}
