package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dam/internal/handlers/cookies"
	"dam/internal/handlers/view"
	"dam/internal/i18n"
)

// languageCookie is not signed: it holds only "da" or "en".
const languageCookie = "dam_lang"

// chooseLanguage goes by the link, then by the player's last choice, then by
// the browser. It reports whether the player chose.
func chooseLanguage(c echo.Context) (words *i18n.Words, chosen bool) {
	if words, ok := i18n.ByCode(c.QueryParam(view.LanguageParam)); ok {
		return words, true
	}
	if cookie, err := c.Cookie(languageCookie); err == nil {
		if words, ok := i18n.ByCode(cookie.Value); ok {
			return words, true
		}
	}
	return i18n.ForBrowser(c.Request().Header.Get("Accept-Language")), false
}

func (r *request) rememberLanguage() {
	if _, chosen := chooseLanguage(r.c); chosen {
		r.c.SetCookie(&http.Cookie{
			Name: languageCookie, Value: r.words.Lang, Path: "/", MaxAge: int(cookies.Lifetime.Seconds()),
			HttpOnly: true, Secure: r.c.Scheme() == "https", SameSite: http.SameSiteLaxMode,
		})
	}
}
