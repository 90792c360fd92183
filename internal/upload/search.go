package upload

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Search returns the games whose players and event have all the words of a query
// between them, and the game that has the query for its number.
func (f *File) Search(query string) (found []*Game) {
	number, err := strconv.Atoi(strings.TrimSpace(query))
	isNumber := err == nil
	var words [][2]string
	for word := range strings.FieldsFuncSeq(norm.NFC.String(query), isBetweenWords) {
		words = append(words, spellings(word))
	}
	for _, g := range f.Games {
		lacks := func(word [2]string) bool {
			return !strings.Contains(g.names, word[0]) && !strings.Contains(g.names, word[1])
		}
		if isNumber && g.Number == number || !slices.ContainsFunc(words, lacks) {
			found = append(found, g)
		}
	}
	return found
}

func isBetweenWords(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }

// searchable returns a text in both its spellings.
func searchable(text string) string {
	both := spellings(text)
	return strings.Join(slices.Compact(both[:]), " ")
}

var (
	// plainLetters is for the letters that Unicode does not see as another with an accent.
	plainLetters = strings.NewReplacer("æ", "ae", "ø", "o", "œ", "oe", "ß", "ss", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i")
	spelledOut   = strings.NewReplacer("ø", "oe", "å", "aa", "ä", "ae", "ö", "oe", "ü", "ue")
)

// spellings returns the two ways in which people write a text without its own letters: Søren is soren and soeren.
func spellings(text string) [2]string {
	text = norm.NFC.String(strings.ToLower(text))
	return [2]string{plain(text), plain(spelledOut.Replace(text))}
}

func plain(text string) string {
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text)))
}
