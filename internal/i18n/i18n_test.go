package i18n

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestCataloguesAreComplete(t *testing.T) {
	verbs := regexp.MustCompile(`%.|\{[a-z-]+\}`)
	for _, a := range Languages {
		for _, b := range Languages {
			for key, text := range a.texts {
				other := b.texts[key]
				if stem, isForm := cutForm(key); isForm && other == "" {
					other = formLike(b, stem, text)
				}
				if other == "" || !slices.Equal(verbs.FindAllString(text, -1), verbs.FindAllString(other, -1)) {
					t.Errorf("%s is %q in %s but %q in %s", key, text, a.Lang, other, b.Lang)
				}
			}
		}
	}
}

// cutForm returns the key of a plural form without its ending.
func cutForm(key string) (stem string, isForm bool) {
	return strings.TrimSuffix(key, path.Ext(key)), slices.Contains(forms[:], path.Ext(key))
}

// formLike stands in for a plural form that a language has no use for, if it has all those that it needs.
func formLike(w *Words, stem, text string) string {
	for n := range 200 {
		if strings.HasPrefix(w.Form(stem, n), Missing) {
			return ""
		}
	}
	return text
}

func TestForBrowser(t *testing.T) {
	for accept, want := range map[string]*Words{
		"":                        Danish,
		"*":                       Danish,
		"de-DE,de;q=0.9":          Danish,
		"en-US,en;q=0.9,da;q=0.1": Danish,
		"en;q=0":                  Danish,
		";;;":                     Danish,
		"en-GB":                   English,
		"sv,EN;q=0.5":             English,
		"en,da;q=0":               English,
	} {
		if got := ForBrowser(accept); got != want {
			t.Errorf("%q gives %s", accept, got.Lang)
		}
	}
}

func TestDates(t *testing.T) {
	date := time.Date(2026, 3, 29, 0, 0, 0, 0, time.UTC)
	if da, en := Danish.Date(date), English.Date(date); da != "29. marts 2026" || en != "29 March 2026" {
		t.Errorf("%q and %q", da, en)
	}
}

func TestLargeNumbersHaveSeparators(t *testing.T) {
	if da, en := Danish.N("games", 1234567), English.Number(1234); da != "1.234.567 partier" || en != "1,234" {
		t.Errorf("%q and %q", da, en)
	}
}
