// Package templates is the HTML, in templ. The generated code is committed, so
// that building needs only Go; "make generate" makes it again.
package templates
