package pdn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// cutComment reads a comment in braces. One that is not closed must not swallow
// the games after it, so it ends at a line of tags if no brace closes it first.
func cutComment(text string) (rest string, closed bool) {
	nextGame := len(text)
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '}':
			return text[i+1:], true
		case text[i] == '{' && nextGame < i:
			return text[nextGame:], false
		case text[i-1] == '\n' && nextGame > i && startsTag(text[i:]):
			nextGame = i
		}
	}
	return text[nextGame:], false
}

// goesOnWithMoves reports whether the text continues a game. Prose does not, even if it begins with a move.
func goesOnWithMoves(text string) bool {
	if _, isNote := cutAny(text, "{("); isNote {
		return true
	}
	if _, rest, isResult := cutResult(text); isResult {
		return !startsProse(rest)
	}
	if _, rest, isNumber := cutMoveNumber(text); isNumber {
		text = strings.TrimLeft(rest, " ")
	}
	_, rest, isMove := cutMove(text)
	_, rest = cutMarks(rest)
	return isMove && !startsProse(rest)
}

func startsProse(text string) bool {
	text = strings.TrimLeft(text, " \t")
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) && !startsMoves(text)
}

// readComment reads a comment in braces, and reports whether it is closed.
func (s *scanner) readComment(g *sheet) (closed bool) {
	rest, closed := cutComment(s.text)
	if closed {
		g.addComment(s.text[1 : len(s.text)-len(rest)-1])
	}
	s.text = rest
	return closed
}

// readLineComment reads from a semicolon to the end of its line or its variation, unless the semicolon only separates two moves.
func (s *scanner) readLineComment(g *sheet) {
	s.text = s.text[1:]
	if !s.newLine && goesOnWithMoves(strings.TrimLeft(s.text, " \t")) {
		return
	}
	inVariation := len(g.open) > 0 && !s.newLine
	n := strings.IndexFunc(s.text, func(r rune) bool { return r == '\n' || r == ')' && inVariation })
	if n < 0 {
		n = len(s.text)
	}
	g.addComment(s.text[:n])
	s.text = s.text[n:]
}

// readClosingComments reads the comments after a game's result: those on its line, or at
// the end of its paragraph. Any other is the title of the next game.
func (s *scanner) readClosingComments(g *sheet) {
	for s.newLine = false; s.skipSpace() && !s.newParagraph; s.newLine = false {
		switch {
		case s.text[0] == ';' && !s.newLine:
			s.readLineComment(g)
		case s.text[0] == '{' && (!s.newLine || endsParagraph(s.text)):
			s.readComment(g)
		default:
			return
		}
	}
}

// endsParagraph reports whether an empty line or the end of the text follows a comment.
func endsParagraph(text string) bool {
	rest, _ := cutComment(text)
	after := scanner{text: rest}
	return !after.skipSpace() || after.newParagraph
}
