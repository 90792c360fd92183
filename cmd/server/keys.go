package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"dam/internal/disk"
	"dam/internal/handlers/cookies"
	"dam/internal/store"
)

// The files of cookie keys in the data folder.
const (
	// keyFile has the keys of a server that is given none. The operator may edit it.
	keyFile = "cookie.keys"
	// keptFile has the keys of the last start, wherever they came from, for a backup and for a start that lacks them.
	keptFile = "cookie.kept"
)

// keyring is the cookie keys of a start, and what the data folder makes of them.
type keyring struct {
	given  [][]byte
	source string
	// carried are keys that have signed cookies, and that only the data folder still has.
	carried [][]byte
	isShort bool // of a key that has signed cookies
	data    string
	// historyErr is why the keys could not be compared or noted. It does not stop the start.
	historyErr error
}

// all returns the keys to accept, the one to sign with first.
func (r *keyring) all() [][]byte { return slices.Concat(r.given, r.carried) }

// givenKeys returns the keys that a flag or the environment gives, or nil, and where the keys are from.
func givenKeys(cfg *config) (keys [][]byte, source string, err error) {
	switch {
	case cfg.keys != "":
		keys, err = cookies.ParseKeys(cfg.keys)
		return keys, "DAM_COOKIE_KEYS or --cookie-keys", err
	case cfg.keyFile != "":
		keys, err = cookies.ReadKeys(cfg.keyFile)
		return keys, cfg.keyFile, err
	default:
		return nil, ownKeyFile(cfg.data), nil
	}
}

// ownKeyFile returns the file to go by when no keys are given. It may be yet to make.
func ownKeyFile(data string) string {
	own, kept := filepath.Join(data, keyFile), filepath.Join(data, keptFile)
	if !exists(own) && exists(kept) {
		return kept
	}
	return own
}

// keysIn returns nil for a file that is missing or damaged. The fingerprints tell whether that matters.
func keysIn(data, name string) [][]byte {
	keys, _ := cookies.ReadKeys(filepath.Join(data, name))
	return keys
}

func keyLines(keys [][]byte) []byte { return append(bytes.Join(keys, []byte("\n")), '\n') }

// openKeys reads the keys, or makes one, and notes them in the data folder. It
// must come before the database is made, which is the sign of a folder in use.
func openKeys(cfg *config) (*keyring, error) {
	keys, source, err := givenKeys(cfg)
	made := false
	if keys == nil && err == nil {
		made = !exists(source)
		keys, err = cookies.ReadOrCreateKeys(source)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the cookie keys: %w", err)
	}
	ring := &keyring{given: keys, source: source, data: cfg.data}
	ring.historyErr = ring.note(made)
	return ring, nil
}

// note carries over the keys that the data folder expects and the start was not given, and keeps them all there.
func (r *keyring) note(made bool) error {
	given, own, kept := fingerprints(r.given), keysIn(r.data, keyFile), keysIn(r.data, keptFile)
	history, damage := readKeyHistory(r.data)
	switch {
	case damage != nil:
		history = &keyHistory{Expected: fingerprints(kept)}
	case history == nil:
		history = &keyHistory{Expected: fingerprints(own[:min(len(own), 1)])}
	}
	if made && exists(filepath.Join(r.data, store.FileName)) && len(without(history.Expected, given)) == 0 {
		history.StandIn = given[0]
	}
	history.start(given)
	r.carried = pick(history.Expected[1:], slices.Concat(kept, own))
	history.InUse = fingerprints(r.all())
	r.isShort = !history.isMetBy(r.all())

	if err := cmp.Or(r.keep(), damage); err != nil {
		return err
	}
	return history.write(r.data)
}

// keep leaves a file that is up to date alone, so that a full disk seldom matters.
func (r *keyring) keep() error {
	path, lines := filepath.Join(r.data, keptFile), keyLines(r.all())
	if stored, _ := os.ReadFile(path); bytes.Equal(stored, lines) {
		return nil
	}
	return disk.Replace(path, lines)
}

// report tells the operator what is amiss, and the cure.
func (r *keyring) report(log *slog.Logger) {
	history := filepath.Join(r.data, fingerprintFile)
	switch {
	case r.isShort:
		log.Error("the cookie keys do not include the one that this data folder was used with, so players cannot see their games and records",
			"keys_from", r.source,
			"cure", "restart with that key; if it is lost for good, remove "+history+" and restart")
	case r.carried != nil:
		log.Warn("also accepting a cookie key that has signed players' cookies and was not given, so that they lose nothing",
			"keys_from", r.source,
			"cure", "give all the keys in "+filepath.Join(r.data, keptFile)+" for one start; after that, a key that you take away is refused")
	}
	if r.historyErr != nil {
		log.Error("cannot keep track of the cookie keys, so a wrong one may go unnoticed", "error", r.historyErr,
			"cure", "free some space, or remove "+history+", and restart with the right keys")
	}
}
