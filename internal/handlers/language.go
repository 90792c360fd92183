package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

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
func chooseLanguage(c echo.Context) (words *i18n.Words, chosen bool) {
	if words, ok := i18n.ByCode(cmp.Or(c.Request().Header.Get(languageHeader), c.QueryParam(view.LanguageParam))); ok {
		return words, true
	}
	if cookie, err := c.Cookie(languageCookie); err == nil {
		if words, ok := i18n.ByCode(cookie.Value); ok {
			return words, true
		}
	}
	return i18n.ForBrowser(c.Request().Header.Get("Accept-Language")), false
}

// rememberLanguage stores the player's choice. If the address made it, a browser
// is to go on to the address returned, so that Back does not choose again. A
// crawler, which has no cookie and no history, gets the page at once.
func (r *request) rememberLanguage() (elsewhere string) {
	if _, chosen := chooseLanguage(r.c); chosen {
		r.jar.SetPlain(languageCookie, r.words.Lang, cookies.Lifetime)
	}
	asked := r.c.Request()
	isBrowser := asked.Header.Get("Cookie") != "" || asked.Header.Get("Upgrade-Insecure-Requests") != ""
	if asked.Method == http.MethodGet && isBrowser && r.query().get(view.LanguageParam) != "" {
		return view.Frame{Address: *asked.URL}.In("")
	}
	return ""
}
