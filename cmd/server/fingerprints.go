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

	"dam/internal/disk"
	"dam/internal/handlers/cookies"
)

// fingerprintFile holds a [keyHistory]. It is not in the database, which may be down.
const fingerprintFile = "cookie.fingerprints"

// keyHistory is what a data folder knows of its cookie keys, by their fingerprints.
type keyHistory struct {
	// Expected is the keys that have signed players' cookies, and have not been rotated out.
	Expected []string `json:"expected,omitempty"`
	// StandIn is a key that was made because the real one, which is unknown, was missing.
	StandIn string `json:"standIn,omitempty"`
	// InUse is the keys of the last start.
	InUse []string `json:"inUse"`
}

// start notes the keys that a start is given. A key that has signed is let go only
// once it is given behind its successor, which is what tells a rotation from a slip.
func (h *keyHistory) start(given []string) {
	h.Expected = slices.Concat(given[:1], without(h.Expected, given))
	if !slices.Equal(given, []string{h.StandIn}) {
		h.StandIn = ""
	}
}

// isMetBy reports whether these keys verify every player's cookies.
func (h *keyHistory) isMetBy(keys [][]byte) bool {
	return h.StandIn == "" && len(without(h.needed(), fingerprints(keys))) == 0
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
	return disk.Replace(filepath.Join(dir, fingerprintFile), append(text, '\n'))
}

func fingerprints(keys [][]byte) []string {
	prints := make([]string, len(keys))
	for i, key := range keys {
		prints[i] = cookies.Fingerprint(key)
	}
	return prints
}

// pick returns those of the wanted keys that are at hand, in the order wanted.
func pick(wanted []string, atHand [][]byte) (keys [][]byte) {
	prints := fingerprints(atHand)
	for _, name := range wanted {
		if i := slices.Index(prints, name); i >= 0 {
			keys = append(keys, atHand[i])
		}
	}
	return keys
}

// without returns those of all that are not among some.
func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(some, s) })
}
