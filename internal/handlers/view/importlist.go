package view

import (
	"net/url"
	"strconv"

	"dam/internal/i18n"
	"dam/internal/upload"
)

const (
	gamesPerPage   = 50
	maxQueryLength = 100
)

// ImportList is the way through a file of several games: a search, and the pages of what it finds.
type ImportList struct {
	Path, Query string
	// Found says what the search found, and Page which page this is if there are several.
	Found, Page    string
	Previous, Next *Link
}

// ListPlace is the part of a file's list that an address asks for.
type ListPlace struct {
	Token, Query string
	Page         int
}

// GameInList returns the address of a game in the list of the file with a token or a name.
func GameInList(file string, number int) string {
	return ListPlace{Token: file, Page: (number-1)/gamesPerPage + 1}.URL() + "#game-" + strconv.Itoa(number)
}

// URL returns the place's address.
func (at ListPlace) URL() string {
	query := url.Values{}
	if at.Query != "" {
		query.Set("q", at.Query)
	}
	if at.Page > 1 {
		query.Set("page", strconv.Itoa(at.Page))
	}
	return (&url.URL{Path: "/import/" + at.Token, RawQuery: query.Encode()}).String()
}

// newImportList also returns the games on the page. A page that is not there gives the nearest.
func newImportList(words *i18n.Words, f *upload.File, at ListPlace) (*ImportList, []*upload.Game) {
	at.Query = clip(at.Query, maxQueryLength)
	found := f.Search(at.Query)
	pages := max((len(found)+gamesPerPage-1)/gamesPerPage, 1)
	page := min(max(at.Page, 1), pages)

	l := &ImportList{Path: ListPlace{Token: at.Token}.URL(), Query: at.Query}
	switch all := words.N("games", len(f.Games)); {
	case at.Query == "":
		l.Found = words.T("import.choose", all)
	case found == nil:
		l.Found = words.T("import.found.none", all, at.Query)
	default:
		l.Found = words.T("import.found", words.Number(len(found)), all, at.Query)
	}
	if pages > 1 {
		l.Page = words.T("import.page", page, pages)
	}
	if page > 1 {
		l.Previous = &Link{ListPlace{at.Token, at.Query, page - 1}.URL(), words.T("import.page.previous")}
	}
	if page < pages {
		l.Next = &Link{ListPlace{at.Token, at.Query, page + 1}.URL(), words.T("import.page.next")}
	}
	return l, found[(page-1)*gamesPerPage : min(page*gamesPerPage, len(found))]
}
