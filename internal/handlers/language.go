package handlers

import (
	"cmp"
	"net/http"

	"dam/internal/handlers/cookies"
	"dam/internal/handlers/view"
	"dam/internal/i18n"
)

const (
	// languageCookie is not signed: it holds only "da" or "en".
	languageCookie = "dam_lang"
	// languageHeader is how the script asks for a fragment in its page's language, whatever another tab has chosen since.
	languageHeader = "Dam-Language"
)

// chooseLanguage goes by the link or the page, then by the player's last choice,
// then by the browser. It reports whether the player chose.
func (r *request) chooseLanguage() (words *i18n.Words, chosen bool) {
	header := r.c.Request().Header
	if words, ok := i18n.ByCode(cmp.Or(header.Get(languageHeader), r.c.QueryParam(view.LanguageParam))); ok {
		return words, true
	}
	if words, ok := i18n.ByCode(r.jar.Plain(languageCookie)); ok {
		return words, true
	}
	return i18n.ForBrowser(header.Get("Accept-Language")), false
}

// rememberLanguage stores the player's choice. If the address made it, a browser
// is to go on to the address returned, so that Back does not choose again. A
// crawler, which has no cookie and no history, gets the page at once.
func (r *request) rememberLanguage() (elsewhere string) {
	if _, chosen := r.chooseLanguage(); chosen {
		r.jar.SetPlain(languageCookie, r.words.Lang, cookies.Lifetime)
	}
	asked := r.c.Request()
	isBrowser := asked.Header.Get("Cookie") != "" || asked.Header.Get("Upgrade-Insecure-Requests") != ""
	if asked.Method == http.MethodGet && isBrowser && r.query().get(view.LanguageParam) != "" {
		return view.Frame{Address: *asked.URL}.In("")
	}
	return ""
}
