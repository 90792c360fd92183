// Package templates embeds the HTML templates.
package templates

import "embed"

// Files holds every template.
//
//go:embed *.html
var Files embed.FS
