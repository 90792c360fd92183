package datadir

import (
	"fmt"
	"path/filepath"

	"dam/internal/disk"
)

// MovedFile marks a data folder whose database is in PostgreSQL. Any SQLite file in it is out of date.
const MovedFile = "moved-to-postgres"

// HasMoved reports whether the folder has the mark.
func HasMoved(data string) bool { return disk.Exists(filepath.Join(data, MovedFile)) }

// MarkMoved gives the folder the mark.
func MarkMoved(data string) error {
	if HasMoved(data) {
		return nil
	}
	const note = "This folder's database is in PostgreSQL. While this file is here, Dam neither serves nor backs up a dam.db beside it.\n"
	return disk.Replace(filepath.Join(data, MovedFile), []byte(note))
}

// RefuseMoved returns an error, with the cure, if the folder has the mark.
func RefuseMoved(data string) error {
	if !HasMoved(data) {
		return nil
	}
	return fmt.Errorf("the database of %s has moved to PostgreSQL: give its DAM_DATABASE, or remove %s to go back to SQLite without what was played since",
		data, filepath.Join(data, MovedFile))
}
