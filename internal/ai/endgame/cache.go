package endgame

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/edsrzf/mmap-go"

	"dam/internal/disk"
	"dam/internal/game"
)

const (
	cacheFolder = "endings"
	tempSuffix  = ".tmp" // as [disk.Replace] names an unfinished file

	// By this file, backup tools such as tar, borg and restic know a folder that they may leave out.
	tagName = "CACHEDIR.TAG"
	tagText = "Signature: 8a477f597d28d172789f06886806bc55\n# Dam builds its ending tables anew when they are missing.\n"
)

// cache keeps each slice as a file below a data folder.
type cache struct{ dir string }

func (c cache) path(v game.Variant, m material) string {
	return filepath.Join(c.dir, cacheFolder, fmt.Sprintf("%v-%v.bin", v, m))
}

// open maps the file of a slice, if it is whole.
func (c cache) open(v game.Variant, m material) (mmap.MMap, error) {
	if c.dir == "" {
		return nil, fs.ErrNotExist
	}
	f, err := os.Open(c.path(v, m))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if err := verify(f, header(v, m)); err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name(), err)
	}
	return mmap.Map(f, mmap.RDONLY, 0)
}

var errDamaged = errors.New("it does not match its header and checksum")

// verify reads the file rather than its mapping. So a bad disk gives an error
// and not a fault, and the process holds only the pages that it goes on to use.
func verify(f *os.File, header string) error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	body := info.Size() - wordSize
	if body < int64(len(header)) {
		return errDamaged
	}
	sum, first, last := crc32.New(castagnoli), make([]byte, len(header)), make([]byte, wordSize)
	_, sumErr := io.CopyN(sum, f, body)
	_, firstErr := f.ReadAt(first, 0)
	_, lastErr := f.ReadAt(last, body)
	if err := cmp.Or(sumErr, firstErr, lastErr); err != nil {
		return err
	}
	if !bytes.Equal(first, []byte(header)) || binary.LittleEndian.Uint32(last) != sum.Sum32() {
		return errDamaged
	}
	return nil
}

// store writes the file of a slice and maps it.
func (c cache) store(v game.Variant, m material, parts [][]byte) (mmap.MMap, error) {
	writeErr := write(c.path(v, m), parts...)
	// Even if the writing failed, another process may have put the file there.
	mapped, err := c.open(v, m)
	if err != nil {
		return nil, cmp.Or(writeErr, err)
	}
	removeLeftovers(c.path(v, m))
	return mapped, nil
}

// write never changes a file in place, since another process may have it mapped.
func write(path string, parts ...[]byte) error {
	dir := filepath.Dir(path)
	if err := disk.MakeFolder(dir); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, tagName), []byte(tagText), 0o600); err != nil {
		return err
	}
	return disk.Replace(path, parts...)
}

// removeLeftovers removes what killed processes had written towards a file. Those
// that it cannot remove only take room.
func removeLeftovers(path string) {
	dir, name := filepath.Split(path)
	files, _ := os.ReadDir(dir)
	for _, f := range files {
		if strings.HasPrefix(f.Name(), name) && strings.HasSuffix(f.Name(), tempSuffix) {
			_ = os.Remove(filepath.Join(dir, f.Name()))
		}
	}
}
