package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"dam/internal/disk"
)

// keysInUse returns the cookie keys that the folder's server uses, as far as they are at hand, and an
// error unless those are all. A command may lack the server's environment, so it goes by the fingerprints.
func keysInUse(cfg *config) ([][]byte, error) {
	given, _, unread := givenKeys(cfg)
	own, kept := keysIn(cfg.data, keyFile), keysIn(cfg.data, keptFile)
	history, _ := readKeyHistory(cfg.data) // a damaged one is no reason to go without the keys
	switch {
	case history != nil:
		keys := pick(history.needed(), slices.Concat(kept, own, given))
		if history.isMetBy(keys) {
			return keys, nil
		}
		if unread != nil {
			return keys, unread
		}
		return keys, fmt.Errorf("a key that has signed players' cookies is not in the data folder: restart the server with it, or give it in DAM_COOKIE_KEYS; if it is lost for good, remove %s and restart",
			filepath.Join(cfg.data, fingerprintFile))
	case kept != nil:
		return kept, nil
	case given != nil:
		return given, nil
	default:
		return own, errors.New("the data folder does not say which cookie keys the server uses: restart the server, or give them in DAM_COOKIE_KEYS")
	}
}

// backUpKeys writes the keys as the folder's own, so that a server on the backup needs to be given none.
func backUpKeys(cfg *config, to string) error {
	keys, lack := keysInUse(cfg)
	if keys != nil {
		if err := disk.Replace(filepath.Join(to, keyFile), keyLines(keys)); err != nil {
			return err
		}
	}
	if history, _ := readKeyHistory(cfg.data); history != nil {
		if err := history.write(to); err != nil {
			return err
		}
	}
	return lack
}
