package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"dam/internal/handlers/cookies"
	"dam/internal/store"
)

// keyFile is the name of the cookie keys in the data folder.
const keyFile = "cookie.keys"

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

func readKeys(cfg *config) (keys [][]byte, err error) {
	switch {
	case cfg.keys != "":
		keys, err = cookies.ParseKeys(cfg.keys)
	case cfg.keyFile != "":
		keys, err = cookies.ReadKeys(cfg.keyFile)
	default:
		keys, err = cookies.ReadOrCreateKeys(filepath.Join(cfg.data, keyFile))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the cookie keys: %w", err)
	}
	return keys, nil
}

// backup makes a folder that can be used as the data folder as it is. The ending tables are only a cache.
func backup(ctx context.Context, cfg *config, to string, stdout io.Writer) error {
	if entries, _ := os.ReadDir(to); len(entries) > 0 {
		return fmt.Errorf("cannot back up: %s is not empty", to)
	}
	err := os.MkdirAll(to, 0o700)
	if err == nil {
		err = store.Backup(ctx, cfg.data, to)
	}
	if err != nil {
		return fmt.Errorf("cannot back up: %w", err)
	}

	keys, err := os.ReadFile(filepath.Join(cfg.data, keyFile))
	if errors.Is(err, fs.ErrNotExist) {
		_, err = fmt.Fprintf(stdout, "Backed up the database to %s. The cookie keys are not in the data folder: keep them yourself.\n", to)
		return err
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(to, keyFile), keys, 0o600)
	}
	if err != nil {
		return fmt.Errorf("cannot back up the cookie keys: %w", err)
	}
	_, err = fmt.Fprintf(stdout, "Backed up the database and the cookie keys to %s.\n", to)
	return err
}
