package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// lockFolder keeps every other server out of a folder that is served from SQLite, since their
// players would miss each other's moves. The system lets go of the lock when the process ends, however it does.
func lockFolder(cfg *config) (unlock func(), err error) {
	// A lock on the folder itself takes no room on a full disk, and cannot be removed by mistake.
	lock := flock.New(cfg.data, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" { // which locks only files
		lock = flock.New(filepath.Join(cfg.data, "server.lock"))
	}
	try := lock.TryLock
	if cfg.database != "" {
		try = lock.TryRLock
	}
	switch locked, err := try(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the data folder %s: %w", cfg.data, err)
	case !locked:
		return nil, fmt.Errorf("another Dam is using the data folder %s: stop it first", cfg.data)
	default:
		return func() { _ = lock.Unlock() }, nil
	}
}
