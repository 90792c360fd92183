package match

import (
	"regexp"
	"strings"
	"unicode"
)

// Visible drops invisible characters, since they can control a terminal or reverse
// the text around them. It keeps white space, and the joiners of emoji and scripts.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\t' || unicode.Is(unicode.Join_Control, r):
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		default:
			return r
		}
	}, text)
}

// OneLine returns what is [Visible] of a text, with single spaces between the words.
func OneLine(text string) string { return strings.Join(strings.Fields(Visible(text)), " ") }

var command = regexp.MustCompile(`\[%[A-Za-z][^\[\]]*\]`)

// SplitComment separates a comment's text for people from its commands for programs, such as [%clk 0:09:58].
func SplitComment(text string) (prose, commands string) {
	text = OneLine(text)
	return OneLine(command.ReplaceAllString(text, " ")), strings.Join(command.FindAllString(text, -1), " ")
}

// SetComment replaces the comment after the move, and adds any commands in it to those that the move has.
func (n *Node) SetComment(text string) {
	prose, commands := SplitComment(text)
	n.Comment, n.Commands = prose, strings.TrimSpace(n.Commands+" "+commands)
}

// WholeComment returns the comment after the move with its commands, as a file has it.
func (n *Node) WholeComment() string { return strings.TrimSpace(n.Commands + " " + n.Comment) }
