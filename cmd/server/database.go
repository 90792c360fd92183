package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"time"

	"dam/internal/disk"
	"dam/internal/handlers/cookies"
	"dam/internal/store"
)

// openStorage opens the cookie keys and the database, each when the other lets it:
// a SQLite file is the sign of a folder in use, while PostgreSQL may have the keys.
func openStorage(ctx context.Context, cfg *config, log *slog.Logger) (keys *keyring, db *store.Store, err error) {
	// Play against the computer needs no database, so one that takes longer is opened while serving.
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	if cfg.database == "" {
		if err := refuseMoved(cfg.data); err != nil {
			return nil, nil, err
		}
		if keys, err = openKeys(cfg); err == nil {
			db, err = store.Open(ctx, cfg.data, log)
		}
		return keys, db, err
	}
	if db, err = store.OpenShared(ctx, cfg.data, cfg.database, log); err != nil {
		return nil, nil, fmt.Errorf("cannot use --database (DAM_DATABASE): %w", err)
	}
	if cfg.sharesKeys() {
		_, _ = shareKeys(ctx, cfg, db) // without the database, the folder's own will do for now
	}
	if keys, err = openKeys(cfg); err != nil {
		return nil, nil, errors.Join(err, db.Close())
	}
	if err := markMoved(cfg.data); err != nil { // a full disk is no reason not to play
		log.ErrorContext(ctx, "cannot mark the data folder as moved to PostgreSQL; the next start tries again", "error", err)
	}
	return keys, db, nil
}

// sharesKeys reports whether the instances must agree on the cookie keys by themselves.
func (c *config) sharesKeys() bool { return c.database != "" && c.keys == "" && c.keyFile == "" }

// shareKeys joins the data folder's keys with the database's, and keeps them all in the folder for a start without it.
func shareKeys(ctx context.Context, cfg *config, db *store.Store) ([][]byte, error) {
	path := ownKeyFile(cfg.data)
	own, err := cookies.ReadKeys(path)
	if err != nil && exists(path) {
		return nil, err
	}
	before := strings.TrimSpace(string(keyLines(own)))
	shared, err := db.ShareKeys(ctx, strings.Fields(before), cookies.NewKey())
	text := strings.Join(shared, "\n")
	if err == nil && text != before {
		err = disk.Replace(filepath.Join(cfg.data, keyFile), []byte(text+"\n"))
	}
	if err != nil {
		return nil, err
	}
	return cookies.ParseKeys(text)
}

// followKeys takes up the keys of instances that come later, or that began without the database.
func followKeys(ctx context.Context, cfg *config, db *store.Store, signer *cookies.Signer, carried [][]byte) {
	every(ctx, 2*time.Second, func(time.Time) {
		if keys, err := shareKeys(ctx, cfg, db); err == nil {
			signer.Use(append(keys, carried...))
		}
	})
}

func every(ctx context.Context, pause time.Duration, do func(now time.Time)) {
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-time.After(pause):
			do(now)
		}
	}
}

// copyToPostgres also shares the folder's cookie keys, so that any instance can read the players' cookies.
func copyToPostgres(ctx context.Context, cfg *config, stdout io.Writer) error {
	if cfg.database == "" {
		return errors.New("copy needs --database (DAM_DATABASE), the PostgreSQL to copy to")
	}
	unlock, err := lockFolder(cfg) // or what is played from now on would be left behind
	if err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	defer unlock()
	tables, err := store.Copy(ctx, cfg.data, cfg.database)
	if err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	for _, t := range tables {
		fmt.Fprintf(stdout, "%-16s %9d rows\n", t.Table, t.Rows)
	}
	fmt.Fprintln(stdout, "Copied the database, and read every row back unchanged.")
	if err := markMoved(cfg.data); err != nil {
		return fmt.Errorf("cannot mark the folder as moved; an instance that is started on it will: %w", err)
	}
	keys, lack := keysInUse(cfg)
	if !cfg.sharesKeys() || keys == nil {
		_, err = fmt.Fprintln(stdout, "No cookie keys were copied: give every instance the ones that this folder was served with.")
		return err
	}
	db, err := store.OpenShared(ctx, cfg.data, cfg.database, slog.New(slog.DiscardHandler))
	if err == nil {
		defer db.Close()
		_, err = db.ShareKeys(ctx, strings.Fields(string(keyLines(keys))), "")
	}
	if err != nil {
		return fmt.Errorf("cannot copy the cookie keys; an instance that is started on this folder will share them: %w", err)
	}
	if lack != nil {
		_, err = fmt.Fprintf(stdout, "Copied the cookie keys that are at hand, but %v.\n", lack)
		return err
	}
	_, err = fmt.Fprintln(stdout, "Copied the cookie keys.")
	return err
}
