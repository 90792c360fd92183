package cookies

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// MinKeyLength is the least number of characters in a key.
const MinKeyLength = 32

// ParseKeys reads keys that are separated by commas or white space, the one to
// sign with first.
func ParseKeys(text string) ([][]byte, error) {
	var keys [][]byte
	isSeparator := func(r rune) bool { return r == ',' || r == '\ufeff' || unicode.IsSpace(r) }
	for key := range strings.FieldsFuncSeq(text, isSeparator) {
		if len(key) < MinKeyLength {
			return nil, fmt.Errorf("key %d has %d characters, and needs at least %d", len(keys)+1, len(key), MinKeyLength)
		}
		keys = append(keys, []byte(key))
	}
	if keys == nil {
		return nil, errors.New("there is no key in it")
	}
	return keys, nil
}

// Fingerprint names a key without giving it away. Fingerprints are stored, so
// the way to make one never changes.
func Fingerprint(key []byte) string {
	// Without the label it would give a long key away: HMAC signs with such a key's plain hash.
	sum := sha256.Sum256(append([]byte("dam cookie key\n"), key...))
	return hex.EncodeToString(sum[:8])
}

// ReadKeys reads a file in the form that [ParseKeys] takes.
func ReadKeys(path string) ([][]byte, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	keys, err := ParseKeys(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return keys, nil
}

// ReadOrCreateKeys is like [ReadKeys], but makes the file with a new key if it is missing.
func ReadOrCreateKeys(path string) ([][]byte, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := createKey(path); err != nil {
			return nil, err
		}
	}
	return ReadKeys(path)
}

// NewKey returns a random key.
func NewKey() string { return rand.Text() + rand.Text() }

// createKey makes the file appear whole or not at all.
func createKey(path string) error {
	f, err := os.CreateTemp(filepath.Dir(path), "key-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = fmt.Fprintln(f, NewKey())
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	// Unlike renaming, linking keeps the key of a server that started at the
	// same moment. But not every file system has links.
	if err := os.Link(f.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return os.Rename(f.Name(), path)
	}
	return nil
}
