// Package migrations embeds the steps that build the database. A released step
// never changes; a new schema is a new step.
package migrations

import "embed"

// Files holds every step, in the form that goose reads.
//
//go:embed *.sql
var Files embed.FS

// FirstForSQLite names the one step that only SQLite accepts. All later ones are written for both databases.
const FirstForSQLite = "00001_create.sql"

// FirstForPostgres is the statements that take its place in PostgreSQL.
//
//go:embed postgres/00001_create.sql
var FirstForPostgres string
