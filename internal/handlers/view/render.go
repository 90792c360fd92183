// Package view turns the state of things into what the templates show.
package view

import (
	"fmt"
	"html/template"
	"io"

	"dam/internal/i18n"
	"dam/static"
	"dam/templates"
)

var parsed = parse()

// parse returns a set of templates for each language.
func parse() map[*i18n.Words]*template.Template {
	sets := map[*i18n.Words]*template.Template{}
	for _, words := range i18n.Languages {
		set := template.New("")
		sets[words] = template.Must(set.Funcs(parts(set)).Funcs(template.FuncMap{
			"t":         words.T,
			"n":         words.N,
			"lang":      func() string { return words.Lang },
			"asset":     static.URL,
			"imports":   static.Imports,
			"languages": func() []*i18n.Words { return i18n.Languages },
			"list":      func(items ...string) []string { return items },
		}).ParseFS(templates.Files, "*.html"))
	}
	return sets
}

// Render writes the named template.
func Render(w io.Writer, words *i18n.Words, name string, model any) error {
	if err := parsed[words].ExecuteTemplate(w, name, model); err != nil {
		return fmt.Errorf("rendering %s: %w", name, err)
	}
	return nil
}
