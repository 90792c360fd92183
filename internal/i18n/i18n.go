// Package i18n holds all the words that a player reads, in Danish and English.
package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// files has a folder for each language, with a file for each part of the site.
//
//go:embed */*.json
var files embed.FS

// Words is the catalogue of one language. A text's verbs are those of package fmt; names in braces are filled in by the caller.
type Words struct {
	Lang    string // the language's code, such as "da"
	tag     language.Tag
	numbers *message.Printer
	texts   map[string]string
}

// The languages.
var (
	Danish  = load("da")
	English = load("en")
)

// Languages lists the catalogues, the default first.
var Languages = []*Words{Danish, English}

func load(lang string) *Words {
	w := &Words{Lang: lang, tag: language.MustParse(lang)}
	w.numbers = message.NewPrinter(w.tag)
	parts, _ := fs.Glob(files, lang+"/*.json")
	for _, part := range parts {
		data, _ := files.ReadFile(part)
		if err := json.Unmarshal(data, &w.texts); err != nil {
			panic(fmt.Sprintf("i18n: embedded catalogue %s: %v", part, err))
		}
	}
	return w
}

// Missing begins what [Words.T] returns for an unknown key, so that tests can spot it.
const Missing = "⟦"

// T returns the text for a key, with its arguments filled in.
func (w *Words) T(key string, args ...any) string {
	text, ok := w.texts[key]
	switch {
	case !ok:
		return Missing + key
	case len(args) == 0:
		return text
	default:
		return fmt.Sprintf(text, args...)
	}
}

// Has reports whether there is a text for a key.
func (w *Words) Has(key string) bool { return w.texts[key] != "" }

// N returns the text about a number of things, with the number filled in if the text has a place for it.
func (w *Words) N(key string, n int) string {
	text := w.Form(key, n)
	return strings.Replace(text, "%d", w.Number(n), 1)
}

// Number returns a number with the language's separators.
func (w *Words) Number(n int) string {
	if 0 <= n && n < 1000 { // the common case needs no separator, and the printer is slow
		return strconv.Itoa(n)
	}
	return w.numbers.Sprint(n)
}

// Decimal returns a number with one decimal.
func (w *Words) Decimal(x float64) string { return w.numbers.Sprintf("%.1f", x) }

// Signed returns a number with one decimal, and with its sign unless that is zero.
func (w *Words) Signed(x float64) string {
	x = math.Round(x*10) / 10
	if x == 0 {
		return w.Decimal(0)
	}
	return strings.Replace(w.numbers.Sprintf("%+.1f", x), "-", "−", 1)
}

// forms are the endings of the keys of a text's plural forms, as Unicode's CLDR names them.
var forms = [...]string{
	plural.Zero: ".zero", plural.One: ".one", plural.Two: ".two", plural.Few: ".few", plural.Many: ".many", plural.Other: ".other",
}

// Form returns the form of a text that goes with a number.
func (w *Words) Form(key string, n int) string {
	return w.T(key + forms[plural.Cardinal.MatchPlural(w.tag, n, 0, 0, 0, 0)])
}
