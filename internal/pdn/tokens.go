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
	// wellFormed is the rest of a tag as the standard has it, in which any other quote is text.
	wellFormed = regexp.MustCompile(`^((?:[^"\\\n]|\\.)*)"[ \t]*\]`)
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
	if start[2] == `"` {
		if value := wellFormed.FindStringSubmatch(text); value != nil {
			return match.Tag{Name: t.Name, Value: unescape.Replace(value[1])}, text[len(value[0]):]
		}
	}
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

// cutWord reads up to the next space or bracket, and at least one character.
func cutWord(text string) (word, rest string) {
	_, first := utf8.DecodeRuneInString(text)
	n := strings.IndexFunc(text[first:], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[]{}()", r) })
	if n < 0 {
		return text, ""
	}
	return text[:first+n], text[first+n:]
}
