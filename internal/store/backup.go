package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies the database in one folder to another, as it stands at one
// moment, and checks the copy. A server may be using the database meanwhile.
func Backup(ctx context.Context, from, to string) error {
	source, target := filepath.Join(from, FileName), filepath.Join(to, FileName)
	if _, err := os.Stat(source); err != nil {
		return err
	}
	db, err := connect(source, "_pragma=busy_timeout(10000)&mode=ro", 1)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, target)
	if err := errors.Join(err, db.Close()); err != nil {
		return fmt.Errorf("copying %s: %w", source, err)
	}
	return Check(ctx, to)
}

// Check runs SQLite's integrity check on the database in a folder.
func Check(ctx context.Context, dir string) error {
	db, err := connect(filepath.Join(dir, FileName), readOnly, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("the database in %s is damaged: %s", dir, verdict)
	}
	return nil
}
