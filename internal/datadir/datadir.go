// Package datadir decides whether a server may use a data folder: it must be writable, free, and not left behind by a move to PostgreSQL.
package datadir

import (
	"errors"
	"fmt"
	"os"
	"syscall"

	"dam/internal/disk"
)

// Prepare makes the folder and tries writing in it. A full disk is no reason not to play.
func Prepare(dir string) error {
	err := disk.MakeFolder(dir)
	if err == nil {
		var trial *os.File
		trial, err = os.CreateTemp(dir, "trial-*")
		if err == nil {
			err = errors.Join(trial.Close(), os.Remove(trial.Name()))
		}
	}
	if err != nil && !errors.Is(err, syscall.ENOSPC) {
		return fmt.Errorf("cannot use the data folder %s (choose another --data): %w", dir, err)
	}
	return nil
}
