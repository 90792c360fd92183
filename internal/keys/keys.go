// Package keys looks after the keys that sign cookies: where they come from, and the
// data folder's copy of them, thanks to which a wrong or missing key costs players nothing.
package keys

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// minLength is the least number of characters in a key.
const minLength = 32

// OwnFile is in the data folder, and has the keys of a server that is given none. The operator may edit it.
const OwnFile = "cookie.keys"

// List is some keys, the one to sign with first.
type List []string

// Parse reads keys that are separated by commas or white space.
func Parse(text string) (List, error) {
	list := split(text)
	if len(list) == 0 {
		return nil, errors.New("there is no key in it")
	}
	for i, key := range list {
		if len(key) < minLength {
			return nil, fmt.Errorf("key %d has %d characters, and needs at least %d", i+1, len(key), minLength)
		}
	}
	return list, nil
}

func split(text string) List {
	const byteOrderMark = '\ufeff'
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == byteOrderMark || unicode.IsSpace(r) })
}

func readFile(path string) (List, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	list, err := Parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return list, nil
}

func newKey() string { return rand.Text() + rand.Text() }

// Bytes returns the keys in the form that signing takes.
func (l List) Bytes() [][]byte {
	all := make([][]byte, len(l))
	for i, key := range l {
		all[i] = []byte(key)
	}
	return all
}

func (l List) lines() []byte { return []byte(strings.Join(l, "\n") + "\n") }

// first returns the key that signs, as a list that is empty if l is.
func (l List) first() List { return l[:min(len(l), 1)] }

// without returns the keys that are not among some others, each once.
func (l List) without(others List) (rest List) {
	for _, key := range l {
		if !slices.Contains(others, key) && !slices.Contains(rest, key) {
			rest = append(rest, key)
		}
	}
	return rest
}

// Source is where a server's keys come from. At most one of Text and File is set.
type Source struct {
	// Dir is the data folder.
	Dir string
	// Text is the keys themselves, and File the name of a file of them.
	Text, File string
}

// IsGiven reports whether the operator has given keys, so that the data folder's own are not used.
func (s Source) IsGiven() bool { return s.Text != "" || s.File != "" }

// given returns nil if the operator has given no keys.
func (s Source) given() (List, error) {
	switch {
	case s.Text != "":
		return Parse(s.Text)
	case s.File != "":
		return readFile(s.File)
	default:
		return nil, nil
	}
}

// name says where the keys are from, for the log.
func (s Source) name() string {
	switch {
	case s.Text != "":
		return "DAM_COOKIE_KEYS or --cookie-keys"
	case s.File != "":
		return s.File
	default:
		return s.path(OwnFile)
	}
}

func (s Source) path(name string) string { return filepath.Join(s.Dir, name) }
