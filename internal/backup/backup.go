// Package backup copies a data folder that is served from SQLite, also while it is.
package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"dam/internal/disk"
	"dam/internal/https"
	"dam/internal/keys"
	"dam/internal/store"
)

// IncompleteFile is in a backup until that is whole. It lets the same command be run again.
const IncompleteFile = "INCOMPLETE"

// Make copies the source's data folder and cookie keys to a folder that can be used as the data folder as it is.
// It leaves out the ending tables, which are only a cache.
func Make(ctx context.Context, from keys.Source, to string) error {
	if err := begin(from.Dir, to); err != nil {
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
		failed("the cookie keys", keys.BackUp(from, to)),
		failed("the certificates", copyFolder(from.Dir, to, https.CertificateFolder)),
		// These go before the database: a result that is stored meanwhile is then in both, and counts once.
		failed("the results that wait", copyFolder(from.Dir, to, store.SpoolName)),
		failed("the database", store.Backup(ctx, from.Dir, to)),
		disk.SyncFolder(to),
	)
	if err == nil {
		err = cmp.Or(os.Remove(filepath.Join(to, IncompleteFile)), disk.SyncFolder(to))
	}
	if err != nil {
		return fmt.Errorf("the backup in %s is incomplete: %w", to, err)
	}
	return nil
}

// begin takes a folder that is new or empty, or holds an incomplete backup, and makes it private.
func begin(data, to string) error {
	from, err := os.Stat(data)
	if err != nil {
		return err
	}
	if target, err := os.Stat(to); err == nil && os.SameFile(from, target) {
		return fmt.Errorf("%s is the data folder", to)
	}
	entries, _ := os.ReadDir(to) // making the folder reports what is wrong with it
	if len(entries) > 0 && !disk.Exists(filepath.Join(to, IncompleteFile)) {
		return fmt.Errorf("%s is not empty", to)
	}
	if err := disk.MakeFolder(to); err != nil {
		return err
	}
	_ = os.Chmod(to, 0o700) // this fails for another user's folder, but each file in it is private too
	return os.WriteFile(filepath.Join(to, IncompleteFile), nil, 0o600)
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
