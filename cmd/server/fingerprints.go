package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"dam/internal/handlers/cookies"
)

// fingerprintFile holds a [keyHistory]. It is not in the database, which may be down.
const fingerprintFile = "cookie.fingerprints"

// keyHistory is what a data folder knows of its cookie keys, by their fingerprints.
type keyHistory struct {
	// Expected is the key that signed the players' cookies. A folder that was in
	// use before it had a history may have two candidates, or none.
	Expected []string `json:"expected,omitempty"`
	// StandIn is a key that was made because the real one, which is unknown, was missing.
	StandIn string `json:"standIn,omitempty"`
	// InUse is the keys of the last start, right or wrong.
	InUse []string `json:"inUse"`
}

// verdict is how the keys of a start compare with the history.
type verdict int

const (
	keysRight verdict = iota
	keysInDoubt
	keysWrong
)

func (h *keyHistory) judge(keys []string) verdict {
	switch lacking := len(without(h.Expected, keys)); {
	case slices.Equal(keys, []string{h.StandIn}):
		return keysWrong
	case lacking == 0:
		return keysRight
	case lacking < len(h.Expected):
		return keysInDoubt
	default:
		return keysWrong
	}
}

// start notes the keys of a start. Only keys that include the expected one can
// name its successor, which is what tells a rotation from a slip.
func (h *keyHistory) start(keys []string) verdict {
	v := h.judge(keys)
	if v == keysRight {
		*h = keyHistory{Expected: keys[:1]}
	}
	h.InUse = keys
	return v
}

// needed returns the keys without which some player loses something.
func (h *keyHistory) needed() []string {
	return slices.Concat(h.InUse, without(h.Expected, h.InUse))
}

// readKeyHistory returns nil for a folder that has none.
func readKeyHistory(dir string) (*keyHistory, error) {
	path := filepath.Join(dir, fingerprintFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	h := new(keyHistory)
	if err := json.Unmarshal(text, h); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	return h, nil
}

// write leaves a file that is up to date alone, so that a full disk seldom matters.
func (h *keyHistory) write(dir string) error {
	if stored, _ := readKeyHistory(dir); reflect.DeepEqual(stored, h) {
		return nil
	}
	text, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return replaceFile(filepath.Join(dir, fingerprintFile), append(text, '\n'))
}

func fingerprints(keys [][]byte) []string {
	prints := make([]string, len(keys))
	for i, key := range keys {
		prints[i] = cookies.Fingerprint(key)
	}
	return prints
}

// without returns those of all that are not among some.
func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(some, s) })
}
