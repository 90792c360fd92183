package view

import (
	"html/template"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
)

// part is a small template that is rendered once for each model. Executing
// templates is most of a tap's cost, and a tap changes little of the page.
type part[M comparable] struct {
	set  *template.Template
	name string
	kept *lru.Cache[M, template.HTML]
}

// newPart returns a part that keeps its output for the given number of models.
func newPart[M comparable](set *template.Template, name string, size int) part[M] {
	kept, _ := lru.New[M, template.HTML](size) // it fails only for a size below 1
	return part[M]{set, name, kept}
}

// one renders the part.
func (p part[M]) one(model M) (template.HTML, error) {
	if html, ok := p.kept.Get(model); ok {
		return html, nil
	}
	var text strings.Builder
	if err := p.set.ExecuteTemplate(&text, p.name, model); err != nil {
		return "", err
	}
	html := template.HTML(text.String())
	p.kept.Add(model, html)
	return html, nil
}

// each renders the part for each model in turn.
func (p part[M]) each(models []M) (template.HTML, error) {
	texts := make([]string, len(models))
	for i, model := range models {
		html, err := p.one(model)
		if err != nil {
			return "", err
		}
		texts[i] = string(html)
	}
	return template.HTML(strings.Join(texts, "")), nil
}

// parts returns the functions by which a set's templates call its parts.
func parts(set *template.Template) template.FuncMap {
	return template.FuncMap{
		"buttons":  newPart[Square](set, "button-square", 4096).each,
		"lines":    newPart[Line](set, "line", 1024).each,
		"status":   newPart[Status](set, "status", 1024).one,
		"players":  newPart[Player](set, "player", 1024).each,
		"controls": newPart[Controls](set, "controls", 256).one,
		"moveRows": newPart[[2]string](set, "move-row", 16384).each,
	}
}
