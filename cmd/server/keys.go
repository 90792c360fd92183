package main

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"

	"dam/internal/handlers/cookies"
	"dam/internal/store"
)

// keyFile is the name of the cookie keys in the data folder.
const keyFile = "cookie.keys"

// keyring is the cookie keys of a start, and what the data folder makes of them.
type keyring struct {
	keys    [][]byte
	source  string
	data    string
	verdict verdict
	// historyErr is why the keys could not be compared or noted. It does not stop the start.
	historyErr error
}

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
		return nil, filepath.Join(cfg.data, keyFile), nil
	}
}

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
	ring := &keyring{keys: keys, source: source, data: cfg.data}
	ring.verdict, ring.historyErr = noteKeys(cfg.data, fingerprints(keys), made)
	return ring, nil
}

func noteKeys(data string, keys []string, made bool) (verdict, error) {
	history, err := readKeyHistory(data)
	if err != nil {
		return keysRight, err
	}
	if history == nil || made && history.Expected == nil {
		history = inferKeyHistory(data, keys, made)
	}
	v := history.start(keys)
	return v, history.write(data)
}

// inferKeyHistory says what can be told of a folder that does not know its key.
func inferKeyHistory(data string, keys []string, made bool) *keyHistory {
	if made && exists(filepath.Join(data, store.FileName)) {
		return &keyHistory{StandIn: keys[0]}
	}
	// Either the folder's key or the one given is a slip, and nothing says which.
	if own, err := cookies.ReadKeys(filepath.Join(data, keyFile)); err == nil && !slices.Contains(keys, cookies.Fingerprint(own[0])) {
		return &keyHistory{Expected: []string{cookies.Fingerprint(own[0]), keys[0]}}
	}
	return &keyHistory{}
}

// report tells the operator what is amiss, and the cure.
func (r *keyring) report(log *slog.Logger) {
	history := filepath.Join(r.data, fingerprintFile)
	switch r.verdict {
	case keysRight:
	case keysWrong:
		log.Error("the cookie keys do not include the one that this data folder was used with, so players cannot see their games and records",
			"keys_from", r.source,
			"cure", "restart with that key first and the present one after it; if it is lost for good, remove "+history+" and restart")
	case keysInDoubt:
		log.Warn("this data folder has had both a "+keyFile+" and other cookie keys, and cannot tell which signed the players' cookies",
			"keys_from", r.source,
			"cure", "restart with both; or, if players see their records, remove "+history+" and any unused "+keyFile+", and restart")
	}
	if r.historyErr != nil {
		log.Error("cannot keep track of the cookie keys, so a wrong one may go unnoticed", "error", r.historyErr,
			"cure", "free some space, or remove "+history+", and restart with the right keys")
	}
}
