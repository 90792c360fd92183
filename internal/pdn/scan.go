package pdn

import (
	"strings"
	"unicode"
)

// sheet is one game as it is written, before any rule is applied.
type sheet struct {
	tags  map[string]string
	moves []writtenMove // the main line
	// flaw is why the main line could be read no further.
	flaw *Error
	// stray is a word that is no part of a game. After the last move it does no harm.
	stray string
}

// scanner splits a text into sheets.
type scanner struct {
	text string
	// hasTags makes it stricter about what, outside a game, begins one.
	hasTags bool
	newLine bool // nothing but space has been read on this line
}

func newScanner(text string) *scanner {
	s := &scanner{text: text, newLine: true}
	for line := range strings.Lines(text) {
		if s.hasTags = startsTag(trimSpace(line)); s.hasTags {
			break
		}
	}
	return s
}

// skipSpace also skips line comments. It reports whether there is more text.
func (s *scanner) skipSpace() bool {
	for {
		rest := trimSpace(s.text)
		s.newLine = s.newLine || strings.Contains(s.text[:len(s.text)-len(rest)], "\n")
		if s.text = rest; !strings.HasPrefix(rest, "%") && (!s.newLine || !strings.HasPrefix(rest, ";")) {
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
		switch number, rest, _ := cutMoveNumber(s.text); {
		case startsTag(s.text), isFEN && (s.newLine || !s.hasTags):
			return true
		case number == "1" && (s.newLine || !s.hasTags) && startsMoves(trimSpace(rest)):
			return true
		case s.newLine && startsMoves(s.text) && (!s.hasTags || goesOnAsAGame(s.text)):
			return true
		case s.text[0] == '{':
			s.text, _ = cutComment(s.text)
		default:
			_, s.text = cutWord(s.text)
		}
	}
	return false
}

// startsMoves tells a move from a result, and from a date such as 25-12-2026.
func startsMoves(text string) bool {
	_, isResult := cutResult(text)
	_, rest, isMove := cutMove(text)
	_, goesOn := cutAny(rest, dashes)
	return isMove && !isResult && !goesOn
}

// goesOnAsAGame tells a game with no move numbers from a title that begins with a move.
func goesOnAsAGame(text string) bool {
	_, rest, _ := cutMove(text)
	rest = strings.TrimLeft(rest, " ")
	_, isResult := cutResult(rest)
	return isResult || startsMoves(rest)
}

// readGame reads up to a result, the beginning of another game, or the end. Its only error is [TooDeep].
func (s *scanner) readGame() (*sheet, error) {
	g := &sheet{tags: map[string]string{}}
	depth := 0 // of variations
	for ; s.skipSpace() && !s.beginsAnother(g, depth); s.newLine = false {
		switch s.text[0] {
		case '{':
			var closed bool
			if s.text, closed = cutComment(s.text); !closed {
				g.stop(&Error{Cause: Unclosed, Text: "{"})
				return g, nil
			}
		case '(':
			if depth++; depth > MaxNesting {
				return nil, &Error{Cause: TooDeep}
			}
			s.text = s.text[1:]
		case ')':
			depth, s.text = max(depth-1, 0), s.text[1:]
		default:
			if depth > 0 {
				_, s.text = cutWord(s.text)
			} else if ended := s.readMainLine(g); ended {
				return g, nil
			}
		}
	}
	if depth > 0 {
		g.stop(&Error{Cause: Unclosed, Text: "("})
	}
	return g, nil
}

// beginsAnother is for the games that have no result to end them.
func (s *scanner) beginsAnother(g *sheet, depth int) bool {
	begun := len(g.moves) > 0 || g.flaw != nil || depth > 0
	if startsTag(s.text) {
		t, _ := cutTag(s.text)
		_, repeated := g.tags[t.name]
		return begun || repeated && (t.name == "event" || t.name == "fen")
	}
	if !s.newLine || depth > 0 {
		return false
	}
	if _, _, isFEN := cutFEN(s.text); isFEN {
		return begun || g.tags["fen"] != ""
	}
	return !s.hasTags && len(g.moves) > 2 && strings.HasPrefix(s.text, "1.")
}

// readMainLine reads one thing outside comments and variations, and reports whether it ended the game.
func (s *scanner) readMainLine(g *sheet) (ended bool) {
	if startsTag(s.text) {
		var t tag
		t, s.text = cutTag(s.text)
		g.tags[t.name], g.stray = t.value, ""
		return false
	}
	if rest, ok := cutResult(s.text); ok {
		s.text = rest
		return true
	}
	if _, rest, ok := cutMoveNumber(s.text); ok {
		s.text = rest
		return false
	}
	if m, rest, ok := cutMove(s.text); ok {
		g.add(m)
		s.text = cutMarks(rest)
		return false
	}
	if fen, rest, ok := cutFEN(s.text); ok && len(g.moves) == 0 {
		g.tags["fen"], s.text = fen, rest
		return false
	}
	if rest, ok := cutAny(s.text, "$"); ok {
		_, s.text = cutDigits(rest)
		return false
	}
	if rest, ok := cutAny(s.text, ".…,;!?+=±#}]"+dashes); ok {
		s.text = rest
		return false
	}
	var word string
	word, s.text = cutWord(s.text)
	switch {
	case strings.ContainsFunc(word, unicode.IsDigit):
		g.stop(&Error{Cause: Unreadable, Text: word})
	case g.stray == "" && len(g.moves) > 0:
		g.stray = word
	}
	return false
}

func (g *sheet) add(m writtenMove) {
	if g.stray != "" {
		// The move may be part of a remark, and no move of the game.
		g.stop(&Error{Cause: Unreadable, Text: g.stray})
	}
	if len(g.moves) == MaxPlies {
		g.stop(&Error{Cause: TooLong})
	}
	if g.flaw == nil {
		g.moves = append(g.moves, m)
	}
}

func (g *sheet) stop(flaw *Error) {
	if g.flaw == nil {
		g.flaw = flaw
	}
}
