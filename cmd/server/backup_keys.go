package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"dam/internal/handlers/cookies"
)

// savedKeys is a backup's part of the cookie keys.
type savedKeys struct {
	keys    [][]byte
	history *keyHistory // nil if the data folder cannot say which keys are needed
}

// gatherKeys finds the server's keys among those that are given, those in the
// data folder, and those that an earlier try saved. The command may lack the
// server's environment, so it goes by the fingerprints.
func gatherKeys(cfg *config, to string) (*savedKeys, error) {
	given, source, givenErr := givenKeys(cfg)
	own, ownErr := keysIn(cfg.data)
	earlier, earlierErr := keysIn(to)
	if given != nil {
		ownErr = nil // the server does not read that file either
	}
	if err := cmp.Or(givenErr, ownErr, earlierErr); err != nil {
		return nil, err
	}

	saved := new(savedKeys)
	saved.history, _ = readKeyHistory(cfg.data) // a damaged one is no reason to go without a backup
	var needed []string
	switch {
	case saved.history != nil:
		needed = saved.history.needed()
	case given != nil:
		needed = fingerprints(given)
	default:
		needed = fingerprints(own)
	}

	switch {
	case given != nil && !holdsAny(given, needed):
		return nil, fmt.Errorf("the keys in %s are not the ones that the server uses", source)
	case earlier != nil && !holdsAny(earlier, needed):
		return nil, fmt.Errorf("%s is not empty: it has other cookie keys", to)
	}
	if !holdsAny(own, needed) {
		own = nil
	}
	for _, key := range slices.Concat(given, own, earlier) {
		if !holdsAny(saved.keys, []string{cookies.Fingerprint(key)}) {
			saved.keys = append(saved.keys, key)
		}
	}
	return saved, nil
}

// keysIn returns the keys in a folder, or nil if it has no file of them.
func keysIn(dir string) ([][]byte, error) {
	keys, err := cookies.ReadKeys(filepath.Join(dir, keyFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return keys, err
}

func holdsAny(keys [][]byte, wanted []string) bool {
	return len(without(wanted, fingerprints(keys))) < len(wanted)
}

func (s *savedKeys) write(to string) error {
	err := os.MkdirAll(to, 0o700)
	if err == nil && s.keys != nil {
		err = replaceFile(filepath.Join(to, keyFile), append(bytes.Join(s.keys, []byte("\n")), '\n'))
	}
	if err == nil && s.history != nil {
		err = s.history.write(to)
	}
	return err
}

func (s *savedKeys) describe(to string) string {
	const cure = "Run backup with the server's DAM_COOKIE_KEYS or --cookie-key-file, or keep the keys yourself."
	switch {
	case s.keys == nil:
		return "The cookie keys are NOT in this backup: those that the server uses are not in the data folder. " + cure
	case s.history == nil:
		return "Backed up cookie keys to " + to + ", but the data folder does not say whether they are the ones that the server uses."
	case len(without(s.history.needed(), fingerprints(s.keys))) > 0 || s.history.judge(fingerprints(s.keys)) != keysRight:
		return "Backed up only SOME of the cookie keys to " + to + ": the data folder has also been used with another. " + cure
	default:
		return "Backed up the cookie keys to " + to + "."
	}
}
