package i18n

import (
	"slices"

	"golang.org/x/text/language"
)

// maxAcceptLength is far more than a browser's list of languages takes.
const maxAcceptLength = 512

// ByCode returns the language with a code such as "en".
func ByCode(code string) (*Words, bool) {
	if i := slices.IndexFunc(Languages, func(w *Words) bool { return w.Lang == code }); i >= 0 {
		return Languages[i], true
	}
	return nil, false
}

// ForBrowser reads an Accept-Language header. It returns the first of [Languages]
// that the browser asks for at all, and otherwise Danish: many Danes have
// English first in a browser that they never set up.
func ForBrowser(accept string) *Words {
	if len(accept) > maxAcceptLength {
		return Danish
	}
	tags, _, _ := language.ParseAcceptLanguage(accept) // a malformed header asks for nothing
	asksFor := func(w *Words) bool {
		return slices.ContainsFunc(tags, func(tag language.Tag) bool {
			base, _, _ := tag.Raw()
			return base.String() == w.Lang
		})
	}
	return Languages[max(slices.IndexFunc(Languages, asksFor), 0)]
}
