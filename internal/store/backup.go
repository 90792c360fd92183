package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// PartialName is the name of a backup until it is whole and checked. If a kill
// leaves it behind, with its journal, the next [Backup] clears them away.
const PartialName = FileName + ".partial"

// Backup copies the database in one folder to another, as it stands at one
// moment, and checks the copy, which is private and synced. A server may be using
// the database meanwhile. If it fails, it leaves no copy.
func Backup(ctx context.Context, from, to string) error {
	source, partial := filepath.Join(from, FileName), filepath.Join(to, PartialName)
	if _, err := os.Stat(source); err != nil {
		return err
	}
	if err := removeCopy(partial); err != nil {
		return err
	}
	err := copyDatabase(ctx, source, partial)
	if err == nil {
		err = checkIntegrity(ctx, partial)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("copying %s: %w", source, err), removeCopy(partial))
	}
	return os.Rename(partial, filepath.Join(to, FileName))
}

func copyDatabase(ctx context.Context, source, target string) error {
	if err := rollBackJournal(ctx, source); err != nil {
		return err
	}
	db, err := connect(source, "_pragma=busy_timeout(10000)&mode=ro", 1)
	if err != nil {
		return err
	}
	defer db.Close()
	// SQLite would let anybody read a file that it made itself.
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, target)
	return cmp.Or(err, file.Sync(), file.Close())
}

func removeCopy(path string) error {
	for _, name := range []string{path + journalSuffix, path} {
		if err := os.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Check runs SQLite's integrity check on the database in a folder.
func Check(ctx context.Context, dir string) error {
	return checkIntegrity(ctx, filepath.Join(dir, FileName))
}

func checkIntegrity(ctx context.Context, path string) error {
	db, err := connect(path, readOnly, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%s is damaged: %s", path, verdict)
	}
	return nil
}
