package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// createPrivate makes an empty file unless there is one. SQLite would let everyone
// read a file that it made itself, but gives its logs the permissions of the database.
func createPrivate(path string) {
	if f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err == nil { // SQLite reports a file that cannot be made
		_ = f.Close()
	}
}

// makePrivate leaves the store's files in a folder to their owner, whatever has made or copied them.
func makePrivate(dir string) (err error) {
	const others = 0o077
	names := []string{FileName, FileName + journalSuffix, FileName + logSuffix, FileName + indexSuffix, SpoolName}
	waiting, _ := os.ReadDir(filepath.Join(dir, SpoolName)) // there is none until a result has had to wait
	for _, entry := range waiting {
		names = append(names, filepath.Join(SpoolName, entry.Name()))
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, missing := os.Stat(path); missing == nil && info.Mode()&others != 0 {
			if failed := os.Chmod(path, info.Mode()&^others); !errors.Is(failed, fs.ErrNotExist) {
				err = errors.Join(err, failed)
			}
		}
	}
	return err
}
