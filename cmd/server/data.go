package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"syscall"
)

// prepareDataFolder makes the folder and tries writing in it. A full disk is no reason not to play.
func prepareDataFolder(dir string) error {
	err := os.MkdirAll(dir, 0o700)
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

// tempSuffix marks a file that [replaceFile] has not finished.
const tempSuffix = ".tmp"

// replaceFile writes a private file that appears whole or not at all.
func replaceFile(path string, content []byte) error {
	f, err := os.OpenFile(path+tempSuffix, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(content)
	if err := cmp.Or(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
