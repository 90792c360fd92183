package sitetest

import (
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// token is a number with its separators, a word, or any other character.
var token = regexp.MustCompile(`\pN+([.,]\pN+)+|[\pL\pN]+|.`)

// containsWhole reports whether text has part in it, without cutting a word or a number.
func containsWhole(text, part string) bool {
	const boundary = "\x00"
	mark := func(s string) string { return boundary + token.ReplaceAllString(s, "${0}"+boundary) }
	return strings.Contains(mark(text), mark(part))
}

var (
	beginsInWord = regexp.MustCompile(`^[\pL\pN]`)
	endsInWord   = regexp.MustCompile(`[\pL\pN]$`)
)

// wordsOf returns the text of some elements with its white space tidied.
// The words of two elements never run together, so the cells 1 and 0 are not 10.
func wordsOf(elements *goquery.Selection) string {
	var pieces []string
	var collect func(int, *goquery.Selection)
	collect = func(_ int, node *goquery.Selection) {
		if goquery.NodeName(node) != "#text" {
			node.Contents().Each(collect)
			return
		}
		if len(pieces) > 0 && endsInWord.MatchString(pieces[len(pieces)-1]) && beginsInWord.MatchString(node.Text()) {
			pieces = append(pieces, " ")
		}
		pieces = append(pieces, node.Text())
	}
	elements.Each(collect)
	return strings.Join(strings.Fields(strings.Join(pieces, "")), " ")
}
