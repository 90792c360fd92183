package datadir

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// Lock keeps every other server out of a folder that is served from SQLite, since their
// players would miss each other's moves. Servers on PostgreSQL take a shared lock.
// The system lets go of the lock when the process ends, however it does.
func Lock(dir string, isShared bool) (unlock func(), err error) {
	// A lock on the folder itself takes no room on a full disk, and cannot be removed by mistake.
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" { // Windows can lock only files
		lock = flock.New(filepath.Join(dir, "server.lock"))
	}
	try := lock.TryLock
	if isShared {
		try = lock.TryRLock
	}
	locked, err := try()
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the data folder %s: %w", dir, err)
	case !locked:
		return nil, fmt.Errorf("another Dam is using the data folder %s: stop it first", dir)
	default:
		return func() { _ = lock.Unlock() }, nil
	}
}
