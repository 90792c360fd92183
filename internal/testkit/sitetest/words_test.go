package sitetest

import (
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func TestOnlyWholeWordsAndNumbersMatch(t *testing.T) {
	for _, c := range []struct {
		html, part string
		want       bool
	}{
		{"10", "1", false},
		{"21", "1", false},
		{"1.000", "1", false},
		{"0,5", "5", false},
		{"10 og 1.", "1", true},
		{"Sværere", "Svær", false},
		{"Prøv igen", "v igen", false},
		{"Du  vandt!", "Du vandt", true},
		{"1. c3-d4", "c3-d4", true},
		{"<b>1</b><b>0</b>", "10", false},
		{"<b>1</b><b>0</b>", "1", true},
		{"<b>Din tur</b>.", "tur.", true},
		{"", "", true},
	} {
		page, err := goquery.NewDocumentFromReader(strings.NewReader(c.html))
		if err != nil {
			t.Fatal(err)
		}
		if got := containsWhole(wordsOf(page.Find("body")), c.part); got != c.want {
			t.Errorf("%q in %q: %v, want %v", c.part, c.html, got, c.want)
		}
	}
}
