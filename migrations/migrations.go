// Package migrations embeds the steps that build the database. A released step
// never changes; a new schema is a new step.
package migrations

import "embed"

// Files holds every step, in the form that goose reads.
//
//go:embed *.sql
var Files embed.FS
