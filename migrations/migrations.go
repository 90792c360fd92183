// Package migrations embeds the steps that build the database. A released step
// never changes; a new schema is a new step. Step 8 is in internal/store/upgrade.go, since SQL cannot say it.
package migrations

import "embed"

// Files holds every step, in the form that goose reads.
//
//go:embed *.sql
var Files embed.FS

// ForSQLite names the steps that only SQLite takes. All others are written for both databases.
var ForSQLite = []string{"00001_create.sql", "00009_vacuum.sql"}

// The statements that take their places in PostgreSQL.
var (
	//go:embed postgres/00001_create.sql
	FirstForPostgres string
	//go:embed postgres/00009_vacuum.sql
	NinthForPostgres string
)
