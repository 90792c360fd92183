package main

import (
	"fmt"
	"path/filepath"

	"dam/internal/disk"
)

// movedFile marks a data folder whose database is in PostgreSQL. Any SQLite file in it is out of date.
const movedFile = "moved-to-postgres"

func hasMoved(data string) bool { return exists(filepath.Join(data, movedFile)) }

func markMoved(data string) error {
	if hasMoved(data) {
		return nil
	}
	const note = "This folder's database is in PostgreSQL. While this file is here, Dam neither serves nor backs up a dam.db beside it.\n"
	return disk.Replace(filepath.Join(data, movedFile), []byte(note))
}

func refuseMoved(data string) error {
	if !hasMoved(data) {
		return nil
	}
	return fmt.Errorf("the database of %s has moved to PostgreSQL: give its DAM_DATABASE, or remove %s to go back to SQLite without what was played since",
		data, filepath.Join(data, movedFile))
}
