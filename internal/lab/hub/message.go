// Package hub speaks Hub, the line protocol between a draughts engine and the
// program that runs it, on 32 squares. Fabien Letouzey defined it for Scan.
package hub

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dam/internal/game"
)

// message is one line: a command and its arguments. A flag has an empty value.
type message struct {
	command string
	args    map[string]string
}

var argument = regexp.MustCompile(`([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|(\S*)))?`)

func parseMessage(line string) message {
	m := message{args: map[string]string{}}
	for i, match := range argument.FindAllStringSubmatch(line, -1) {
		if i == 0 {
			m.command = match[1]
		} else {
			m.args[match[1]] = match[2] + match[3]
		}
	}
	return m
}

func (m message) has(name string) bool {
	_, given := m.args[name]
	return given
}

// number returns an argument, or 0 if it is missing or not a number.
func (m message) number(name string) float64 {
	n, err := strconv.ParseFloat(m.args[name], 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0
	}
	return n
}

// formatPosition writes the side to move and then a letter for each square.
func formatPosition(p game.Position) string {
	text := []byte{"WB"[p.Turn()]}
	for s := range game.Board.All {
		letters := "wbe"
		if p.Kings().Has(s) {
			letters = "WB"
		}
		switch {
		case p.Pieces(game.Light).Has(s):
			text = append(text, letters[0])
		case p.Pieces(game.Dark).Has(s):
			text = append(text, letters[1])
		default:
			text = append(text, letters[2])
		}
	}
	return string(text)
}

func parsePosition(v game.Variant, text string) (game.Position, error) {
	if len(text) != 1+game.Squares || strings.Trim(text[1:], "wbWBe") != "" {
		return game.Position{}, fmt.Errorf("a position is W or B and then %d of the letters w, b, W, B and e", game.Squares)
	}
	lists := map[byte]string{}
	for n := 1; n <= game.Squares; n++ {
		letter, king := text[n], ""
		if letter == 'W' || letter == 'B' {
			letter, king = letter+'a'-'A', "K"
		}
		lists[letter] += king + strconv.Itoa(n) + ","
	}
	return game.ParseFEN(v, text[:1]+":W"+lists['w']+":B"+lists['b'])
}

// formatMove writes a step as "22-18", and a capture as its start, its end and the squares it takes.
func formatMove(m game.Move) string {
	if !m.IsCapture() {
		return m.From().Numeral() + "-" + m.To().Numeral()
	}
	parts := []string{m.From().Numeral(), m.To().Numeral()}
	for s := range m.Captured().All {
		parts = append(parts, s.Numeral())
	}
	return strings.Join(parts, "x")
}

func formatMoves(moves []game.Move) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = formatMove(m)
	}
	return strings.Join(texts, " ")
}

// parseMove takes the captured squares in any order.
func parseMove(p game.Position, text string) (game.Move, error) {
	var squares []game.Square
	for _, field := range strings.FieldsFunc(text, func(r rune) bool { return r == '-' || r == 'x' }) {
		n, err := strconv.Atoi(field)
		s, ok := game.SquareNumbered(n)
		if err != nil || !ok {
			return 0, fmt.Errorf("the move %s has no square %s", text, field)
		}
		squares = append(squares, s)
	}
	if len(squares) >= 2 {
		var captured game.Bitboard
		for _, s := range squares[2:] {
			captured |= s.Bit()
		}
		if m := game.NewMove(squares[0], squares[1], captured); slices.Contains(p.AppendMoves(nil), m) {
			return m, nil
		}
	}
	return 0, fmt.Errorf("the move %s is not legal in %v", text, p)
}
