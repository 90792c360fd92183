package store

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
)

var (
	errRemoved     = errors.New("store: the database file was removed or moved")
	errReplaced    = errors.New("store: another file has taken the database's place")
	errOverwritten = errors.New("store: the database file was overwritten")
)

// heldFile tells whether a database's path still leads to what was opened.
//
// Close it only after the connections: on Unix, closing any descriptor of a
// file drops every lock that the process has on it.
type heldFile struct {
	*os.File
	identity fs.FileInfo
	wasWAL   bool
	edition  atomic.Uint32 // the latest that the file has had
}

func holdFile(path string) (*heldFile, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	identity, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	f := &heldFile{File: file, identity: identity}
	f.wasWAL = f.inWALMode()
	return f, nil
}

// check returns what has happened to the file, if anything.
func (f *heldFile) check() error {
	now, err := os.Stat(f.Name())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errRemoved
	case err == nil && !os.SameFile(now, f.identity):
		return errReplaced
	case f.wasWAL && !f.inWALMode():
		// cp keeps the file's identity. But a backup is not in WAL mode, and
		// SQLite lets nobody take a file out of that mode while it is open.
		return errOverwritten
	case f.hasGoneBack():
		return errOverwritten
	default:
		return nil
	}
}

// inWALMode reads the write version in the header of the file.
func (f *heldFile) inWALMode() bool {
	const offset, wal = 18, 2
	var version [1]byte
	n, _ := f.ReadAt(version[:], offset) // an emptied file is not in WAL mode either
	return n == 1 && version[0] == wal
}

// hasGoneBack reports whether the header has an earlier edition than it has had, as a plain copy does. See [sqliteFile.newEdition].
func (f *heldFile) hasGoneBack() bool {
	const offset = 60
	had := f.edition.Load()
	var field [4]byte
	if _, err := f.ReadAt(field[:], offset); err != nil {
		return false
	}
	has := binary.BigEndian.Uint32(field[:])
	f.edition.CompareAndSwap(had, max(had, has))
	return has < had
}

// rescue copies a file that has been removed, and would be gone for good once it is closed, to a new name in its folder.
func (f *heldFile) rescue() (string, error) {
	saved, err := os.CreateTemp(filepath.Dir(f.Name()), FileName+".removed-*")
	if err != nil {
		return "", err
	}
	_, err = io.Copy(saved, f.File)
	if err := cmp.Or(err, saved.Sync(), saved.Close()); err != nil {
		return "", errors.Join(err, os.Remove(saved.Name()))
	}
	return saved.Name(), nil
}
