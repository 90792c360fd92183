package pdn

import (
	"regexp"
	"strconv"
	"strings"

	"dam/internal/game"
)

// numbering is a way to name and number the squares.
type numbering uint8

const (
	standard numbering = iota
	// turned names them from dark's side, as PDN does for English games, where dark begins.
	turned
	// mirrored numbers each row from its other end, as Italian and Spanish games come out on our board.
	mirrored
)

// square returns the square that a name or a number stands for, if any.
func (n numbering) square(name string) (game.Square, bool) {
	if s, ok := game.ParseSquare(name); ok {
		if n == turned {
			s = s.Bit().Turned().First()
		}
		return s, true
	}
	number, _ := strconv.Atoi(name)
	if n == mirrored && number > 0 {
		number = ((number - 1) ^ 3) + 1
	}
	return game.SquareNumbered(number)
}

// fenSquare is a named square in a FEN, after what must come before it.
var fenSquare = regexp.MustCompile(`(?i)(,\s*K?|:\s*[WB]\s*K?)\s*([a-h][1-8])\b`)

// fen returns a FEN with its named squares in the standard numbering.
func (n numbering) fen(fen string) string {
	if n != turned || len(fen) > game.MaxFENLength {
		return fen
	}
	return fenSquare.ReplaceAllStringFunc(fen, func(item string) string {
		before, name := item[:len(item)-2], strings.ToLower(item[len(item)-2:])
		if s, ok := n.square(name); ok {
			name = s.String()
		}
		return before + name
	})
}
