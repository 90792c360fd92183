// Package disk writes files that outlast a power cut.
package disk

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Replace writes a private file that appears whole or not at all, and returns once it is on the disk.
// A large content may come in parts, so that it need not be copied into one slice.
func Replace(path string, content ...[]byte) error { return write(path, content, os.Rename) }

// Create is like [Replace], but leaves a file that is there already, also one that another process has just made.
func Create(path string, content ...[]byte) error {
	return write(path, content, func(draft, path string) error {
		err := os.Link(draft, path)
		if err == nil || Exists(path) {
			return nil
		}
		return os.Rename(draft, path) // not every file system has links
	})
}

// write puts the content in a temporary file, and lets publish give that its name.
func write(path string, content [][]byte, publish func(draft, path string) error) error {
	f, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	for i := 0; i < len(content) && err == nil; i++ {
		_, err = f.Write(content[i])
	}
	if err := cmp.Or(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := publish(f.Name(), path); err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(path))
}

// Exists reports whether there is a file or a folder at a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// MakeFolder makes a private folder, and those above it, that outlast a power cut.
func MakeFolder(dir string) error {
	parent := filepath.Dir(filepath.Clean(dir))
	if Exists(dir) || parent == dir {
		return nil
	}
	if err := MakeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return SyncFolder(parent)
}

// SyncFolder waits until the names in a folder are on the disk, where there is a way to ask.
// Windows has none, and nor have some network file systems.
func SyncFolder(dir string) error {
	f, err := os.Open(dir)
	if err == nil {
		err = cmp.Or(f.Sync(), f.Close())
	}
	if runtime.GOOS == "windows" || errors.Is(err, os.ErrPermission) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}
