package main

import (
	"errors"
	"fmt"
	"os"
	"syscall"

	"dam/internal/disk"
)

// prepareDataFolder makes the folder and tries writing in it. A full disk is no reason not to play.
func prepareDataFolder(dir string) error {
	err := disk.MakeFolder(dir)
	if err == nil {
		var trial *os.File
		if trial, err = os.CreateTemp(dir, "trial-*"); err == nil {
			err = errors.Join(trial.Close(), os.Remove(trial.Name()))
		}
	}
	if err != nil && !errors.Is(err, syscall.ENOSPC) {
		return fmt.Errorf("cannot use the data folder %s (choose another --data): %w", dir, err)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
