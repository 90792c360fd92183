package keys

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dam/internal/disk"
)

// KeptFile is in the data folder, and has the [Ring] of the last start: the given keys on the first line, and the carried ones below.
const KeptFile = "cookie.kept"

// Ring is the keys that a server uses.
type Ring struct {
	// Given are those that it was started with.
	Given List
	// Carried have signed players' cookies but were not given, which is taken for a slip.
	Carried List
}

// All returns the keys to accept, the one to sign with first.
func (r Ring) All() List { return slices.Concat(r.Given, r.Carried) }

// next returns the ring of the start after this one. A key that has signed is let go only
// after a start that was given it behind another, which is what tells a rotation from a slip.
func (r Ring) next(given List) Ring {
	return Ring{given, slices.Concat(r.Given.first(), r.Carried).without(given)}
}

// readKept returns the zero ring for a folder that has none.
func readKept(dir string) (Ring, error) {
	path := filepath.Join(dir, KeptFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Ring{}, nil
	} else if err != nil {
		return Ring{}, err
	}
	if _, err := Parse(string(text)); err != nil {
		return Ring{}, fmt.Errorf("%s is damaged: %w", path, err)
	}
	given, carried, _ := strings.Cut(strings.TrimSpace(string(text)), "\n")
	return Ring{split(given), split(carried)}, nil
}

// keep writes the ring to a folder. It leaves a file that is up to date alone, so that a full disk seldom matters.
func (r Ring) keep(dir string) error {
	path, text := filepath.Join(dir, KeptFile), strings.Join(r.Given, " ")+"\n"+strings.Join(r.Carried, " ")+"\n"
	if stored, err := os.ReadFile(path); err == nil && string(stored) == text {
		return nil
	}
	return disk.Replace(path, []byte(text))
}
