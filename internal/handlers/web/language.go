package web

import (
	"cmp"
	"net/http"

	"dam/internal/handlers/cookies"
	"dam/internal/i18n"
	"dam/internal/view"
)

const (
	// languageCookie is not signed: it holds only "da" or "en".
	languageCookie = "dam_lang"
	// languageHeader is how the script asks for a fragment in its page's language, whatever another tab has chosen since.
	languageHeader = "Dam-Language"
)

// chooseLanguage goes by the link or the page, then by the player's last choice,
// then by the browser. It reports whether the player chose.
func chooseLanguage(r *Request) (words *i18n.Words, chosen bool) {
	header := r.HTTP().Header
	if words, ok := i18n.ByCode(cmp.Or(header.Get(languageHeader), r.Query().Get(view.LanguageParam))); ok {
		return words, true
	}
	if words, ok := i18n.ByCode(r.Jar.Plain(languageCookie)); ok {
		return words, true
	}
	return i18n.ForBrowser(header.Get("Accept-Language")), false
}

// rememberLanguage stores the player's choice. If the address made it, a browser
// is to go on to the address returned, so that Back does not choose again. A
// crawler, which has no cookie and no history, gets the page at once.
func rememberLanguage(r *Request) (elsewhere string) {
	if _, chosen := chooseLanguage(r); chosen {
		r.Jar.SetPlain(languageCookie, r.Words.Lang, cookies.Lifetime)
	}
	asked := r.HTTP()
	isBrowser := asked.Header.Get("Cookie") != "" || asked.Header.Get("Upgrade-Insecure-Requests") != ""
	if asked.Method == http.MethodGet && isBrowser && r.Query().Get(view.LanguageParam) != "" {
		return view.Frame{Address: *asked.URL}.In("")
	}
	return ""
}
