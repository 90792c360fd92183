package pdn

import (
	"regexp"
	"strings"
	"unicode"

	"dam/internal/match"
)

// scanner splits a text into sheets.
type scanner struct {
	text string
	// hasTags says that the file has tags. Moves in the prose between its games then seldom begin a game.
	hasTags bool
	newLine bool // nothing but space has been read on this line
	// newParagraph says that an empty line was among the space that was skipped last.
	newParagraph bool
}

func newScanner(text string) *scanner {
	s := &scanner{text: text, newLine: true}
	for line := range strings.Lines(text) {
		s.hasTags = startsTag(trimSpace(line))
		if s.hasTags {
			break
		}
	}
	return s
}

// skipSpace also skips from a % to the end of its line. It reports whether there is more text.
func (s *scanner) skipSpace() bool {
	for {
		rest := trimSpace(s.text)
		ends := strings.Count(s.text[:len(s.text)-len(rest)], "\n")
		s.newLine, s.newParagraph = s.newLine || ends > 0, ends > 1
		s.text = rest
		if !strings.HasPrefix(rest, "%") {
			return rest != ""
		}
		_, s.text, _ = strings.Cut(rest, "\n")
		s.newLine = true
	}
}

// findGame skips titles and other prose up to where a game begins, and reports whether one does.
func (s *scanner) findGame() bool {
	for s.newLine = true; s.skipSpace(); s.newLine = false {
		_, _, isFEN := cutFEN(s.text)
		switch {
		case startsTag(s.text), isFEN && (s.newLine || !s.hasTags):
			return true
		case (s.newLine || !s.hasTags) && startsFirstMove(s.text):
			return true
		case s.newLine && startsMoves(s.text) && (!s.hasTags || goesOnAsAGame(s.text)):
			return true
		case s.text[0] == '{':
			rest, _ := cutComment(s.text)
			if startsFirstMove(trimSpace(rest)) && (s.newLine || !s.hasTags) {
				return true
			}
			s.text = rest
		case s.text[0] == ';' && s.newLine:
			s.readLineComment(new(sheet))
		default:
			_, s.text = cutWord(s.text)
		}
	}
	return false
}

func startsFirstMove(text string) bool {
	number, rest, _ := cutMoveNumber(text)
	return number == "1" && startsAnyMove(trimSpace(rest))
}

// startsAnyMove also takes four digits for a move. Use it after a move's number, where they cannot be a year.
func startsAnyMove(text string) bool {
	_, _, isJoined := cutJoinedMove(text)
	return isJoined || startsMoves(text)
}

// startsMoves tells a move from a result, and from a date such as 25-12-2026.
func startsMoves(text string) bool {
	_, _, isResult := cutResult(text)
	_, rest, isMove := cutMove(text)
	_, goesOn := cutAny(rest, dashes)
	return isMove && !isResult && !goesOn
}

// goesOnAsAGame tells a game with no move numbers from a title that begins with a move.
func goesOnAsAGame(text string) bool {
	_, rest, _ := cutMove(text)
	rest = strings.TrimLeft(rest, " ")
	_, _, isResult := cutResult(rest)
	return isResult || startsMoves(rest)
}

// readGame reads up to a result, the beginning of another game, or the end. Its only error is [TooDeep].
func (s *scanner) readGame() (*sheet, error) {
	g := &sheet{tags: map[string]string{}}
	for ; g.result == "" && s.skipSpace() && !s.beginsAnother(g); s.newLine = false {
		switch s.text[0] {
		case '{':
			if !s.readComment(g) {
				g.stop(&Error{Cause: Unclosed, Text: "{"})
				return g, nil
			}
		case ';':
			s.readLineComment(g)
		case '(':
			g.open = append(g.open, &variation{source: s.text})
			if len(g.open) > MaxNesting {
				return nil, &Error{Cause: TooDeep}
			}
			s.text = s.text[1:]
		case ')':
			s.text = s.text[1:]
			g.endVariation(s.text)
		default:
			if !s.readHeading(g) && !s.readMoveText(g) {
				s.readWord(g)
			}
		}
	}
	if len(g.open) > 0 {
		g.stop(&Error{Cause: Unclosed, Text: "("})
	}
	if g.result != "" {
		s.readClosingComments(g)
	}
	return g, nil
}

// beginsAnother reports whether a new game begins here, although g has had no result to end it.
func (s *scanner) beginsAnother(g *sheet) bool {
	begun := len(g.moves) > 0 || g.flaw != nil || len(g.open) > 0
	if startsTag(s.text) {
		return begun || s.tagBeginsAnother(g)
	}
	if !s.newLine || len(g.open) > 0 {
		return false
	}
	if _, _, isFEN := cutFEN(s.text); isFEN {
		return begun || g.tags["fen"] != ""
	}
	return !s.hasTags && len(g.moves) > 2 && strings.HasPrefix(s.text, "1.")
}

// tagBeginsAnother tells a game with no moves from a game that has its Event twice.
func (s *scanner) tagBeginsAnother(g *sheet) bool {
	t, rest := cutTag(s.text)
	if name := strings.ToLower(t.Name); !g.hasTag(t) || name != "event" {
		return g.hasTag(t) && name == "fen"
	}
	rest = trimSpace(rest)
	if startsTag(rest) {
		if next, _ := cutTag(rest); g.hasTag(next) {
			return true
		}
	}
	return s.newParagraph || len(g.tags) == 1 || g.tags["fen"] != ""
}

// readHeading reads a tag or a position, if one comes next and the moves have not begun.
func (s *scanner) readHeading(g *sheet) bool {
	if startsTag(s.text) {
		var t match.Tag
		t, s.text = cutTag(s.text)
		g.addTag(t)
		return true
	}
	fen, rest, ok := cutFEN(s.text)
	ok = ok && len(g.moves) == 0 && len(g.open) == 0
	if ok {
		g.tags["fen"], s.text = fen, rest
	}
	return ok
}

var chessMove = regexp.MustCompile(`^(?:[NBRQK][a-h]?x?[a-h][1-8]|O-O)`)

// readWord reads what is no part of PDN.
func (s *scanner) readWord(g *sheet) {
	var word string
	word, s.text = cutWord(s.text)
	switch {
	case len(g.open) > 0:
		g.open[len(g.open)-1].hasProse = true
	case strings.ContainsFunc(word, unicode.IsDigit):
		g.stop(&Error{Cause: Unreadable, Text: word})
		g.hasChessMove = g.hasChessMove || chessMove.MatchString(front(word))
	case g.stray == "":
		g.stray = word
	}
}
