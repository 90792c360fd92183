package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// prepareDataFolder makes the folder and tries writing in it. A full disk is no reason not to play.
func prepareDataFolder(dir string) error {
	err := makeFolder(dir)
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

// replaceFile writes a private file that appears whole or not at all, and outlasts a power cut.
func replaceFile(path string, content []byte) error {
	f, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(content)
	if err := cmp.Or(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

// makeFolder makes a private folder, and those above it, that outlast a power cut.
func makeFolder(dir string) error {
	parent := filepath.Dir(filepath.Clean(dir))
	if exists(dir) || parent == dir {
		return nil
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return syncFolder(parent)
}

// syncFolder waits until the names in a folder are on the disk, where there is a way to ask.
// Windows has none, and nor have some network file systems.
func syncFolder(dir string) error {
	f, err := os.Open(dir)
	if err == nil {
		err = cmp.Or(f.Sync(), f.Close())
	}
	if runtime.GOOS == "windows" || errors.Is(err, os.ErrPermission) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
