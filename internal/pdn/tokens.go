package pdn

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"dam/internal/game"
	"dam/internal/match"
)

// Each cut function reads one thing from the front of a text, and returns what
// follows it. None looks further ahead than the thing itself, or a fixed window.

const (
	dashes     = "-‐‑‒–—―−"
	separators = dashes + "xX×:"
	quotes     = `"“”„'‘’`

	window = 80
)

var (
	tagStart   = regexp.MustCompile(`^\[\s*([A-Za-z]\w*)\s*([` + quotes + `]?)`)
	resultForm = regexp.MustCompile(`^(?:(?:[012]|1/2|½) ?[` + dashes + `:] ?(?:1/2|[012½])|1/2|½)`)
	fenStart   = regexp.MustCompile(`^(?i:(?:/? ?FEN\W{0,3})?["“]?([WB?] *: *[WB] *(?:K? ?[a-h]?\d|[:.]|(?m:$))))`)
)

func front(text string) string { return text[:min(len(text), window)] }

func trimSpace(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

func isDigit(text string, i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }

func cutDigits(text string) (digits, rest string) {
	n := 0
	for isDigit(text, n) {
		n++
	}
	return text[:n], text[n:]
}

// cutAny cuts one of the given characters.
func cutAny(text, chars string) (rest string, ok bool) {
	r, size := utf8.DecodeRuneInString(text)
	if size == 0 || !strings.ContainsRune(chars, r) {
		return text, false
	}
	return text[size:], true
}

// cutSquare reads a number of one or two digits, or a letter and a digit. It may be off the board.
func cutSquare(text string) (square, rest string, ok bool) {
	if isDigit(text, 1) && !isDigit(text, 2) && 'a' <= text[0]|0x20 && text[0]|0x20 <= 'h' {
		return strings.ToLower(text[:2]), text[2:], true
	}
	square, _ = cutDigits(front(text))
	return square, text[len(square):], len(square) == 1 || len(square) == 2
}

// writtenMove is a move as a file has it.
type writtenMove struct {
	text    string
	squares []string
	// number is the move number that stands before it, or 0.
	number int
	notes  *notes // nil if it has none
}

// notes are what is written about a move.
type notes struct {
	marks, comments []string
	variations      []*variation
}

func (m *writtenMove) noted() *notes {
	if m.notes == nil {
		m.notes = new(notes)
	}
	return m.notes
}

func (m *writtenMove) isCapture() bool { return strings.ContainsAny(m.text, "xX×:") }

// cutMove reads squares joined by any separator, with or without spaces. Named squares need no separator.
func cutMove(text string) (m writtenMove, rest string, ok bool) {
	square, rest, ok := cutSquare(text)
	if !ok {
		return m, text, false
	}
	for m.squares = append(m.squares, square); len(m.squares) <= window; m.squares = append(m.squares, square) {
		next, separated := cutAny(trimSpace(rest), separators)
		if separated {
			next, _ = cutAny(next, dashes) // two hyphens for a dash
			next = trimSpace(next)
		} else if next = rest; isDigit(square, 0) {
			break
		}
		if square, next, ok = cutSquare(next); !ok {
			break
		}
		rest = next
	}
	m.text = strings.Join(strings.Fields(text[:len(text)-len(rest)]), "")
	return m, rest, len(m.squares) > 1
}

// cutMarks reads what is glued to a move. It returns the signs of its strength, and
// drops the star with which older files mark a forced move, and the small letter of a book's note.
func cutMarks(text string) (marks, rest string) {
	rest = strings.TrimLeft(text, "!?*")
	marks = strings.ReplaceAll(text[:len(text)-len(rest)], "*", "")
	if len(rest) > 0 && 'a' <= rest[0] && rest[0] <= 'w' && (len(rest) == 1 || rest[1] <= ' ') {
		rest = rest[1:]
	}
	return marks, rest
}

// cutMoveNumber reads "12.", "12...", "12)", and "12" or "12:" where they do not begin a move.
func cutMoveNumber(text string) (number, rest string, ok bool) {
	number, rest = cutDigits(text)
	if after := strings.TrimLeft(rest, ".…)"); after != rest || number == "" {
		return number, after, number != ""
	}
	if after, hasColon := strings.CutPrefix(rest, ": "); hasColon {
		_, _, moveFollows := cutMove(after)
		return number, after, moveFollows
	}
	_, _, isMove := cutMove(text)
	return number, rest, !isMove && (rest == "" || trimSpace(front(rest)) != front(rest))
}

// cutResult reads what ends a game, such as "1-0", but not a move such as "1-10".
func cutResult(text string) (result, rest string, ok bool) {
	if rest, ok := strings.CutPrefix(text, "*"); ok {
		return "*", rest, true
	}
	if _, ok := cutAny(text, "012½"); !ok {
		return "", text, false
	}
	n := len(resultForm.FindString(front(text)))
	return text[:n], text[n:], n > 0 && !isDigit(text, n)
}

// startsTag reports whether the text begins like a tag. Only the tags that
// decide how a game is read are known without their quotes.
func startsTag(text string) bool {
	if !strings.HasPrefix(text, "[") {
		return false
	}
	start := tagStart.FindStringSubmatch(front(text))
	return start != nil && (start[2] != "" || strings.EqualFold(start[1], "FEN") || strings.EqualFold(start[1], "GameType"))
}

// cutTag reads a tag from a text that starts one. If it is not closed, it ends with its line.
func cutTag(text string) (t match.Tag, rest string) {
	start := tagStart.FindStringSubmatch(front(text))
	t.Name, text = start[1], text[len(start[0]):]
	end := 0
	for ; end < len(text) && text[end] != '\n'; end++ {
		if text[end] == ']' && (start[2] == "" || endsQuoted(text[:end])) {
			break
		}
	}
	t.Value = strings.TrimSpace(text[:end])
	if last, size := utf8.DecodeLastRuneInString(t.Value); strings.ContainsRune(quotes+"]", last) {
		t.Value = t.Value[:len(t.Value)-size]
	}
	t.Value = unescape.Replace(t.Value)
	return t, text[min(end+1, len(text)):]
}

var unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// endsQuoted reports whether the text ends with a quote that is not escaped.
func endsQuoted(text string) bool {
	text = strings.TrimRight(text, " \t")
	last, size := utf8.DecodeLastRuneInString(text)
	before := text[:len(text)-size]
	backslashes := len(before) - len(strings.TrimRight(before, `\`))
	return strings.ContainsRune(quotes, last) && backslashes%2 == 0
}

// cutFEN reads a position that stands on a line without its tag, or in a setup command: /FEN "…"/.
func cutFEN(text string) (fen, rest string, ok bool) {
	if _, mayBe := cutAny(text, `/FfWwBb?"“`); !mayBe {
		return "", text, false
	}
	at := fenStart.FindStringSubmatchIndex(front(text))
	if at == nil {
		return "", text, false
	}
	fen, _, _ = strings.Cut(text[at[2]:min(len(text), 2*game.MaxFENLength)], "\n")
	if end := strings.IndexByte(fen, '/'); end >= 0 && text[0] == '/' {
		fen = fen[:end+1]
	}
	return strings.TrimRight(fen, quotes+" \t/"), text[at[2]+len(fen):], true
}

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

// cutWord reads up to the next space or bracket, and at least one character.
func cutWord(text string) (word, rest string) {
	_, first := utf8.DecodeRuneInString(text)
	n := strings.IndexFunc(text[first:], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[]{}()", r) })
	if n < 0 {
		return text, ""
	}
	return text[:first+n], text[first+n:]
}
