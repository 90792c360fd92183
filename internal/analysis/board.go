// Package analysis is the board on which a player moves both sides, and the
// editor that sets a position up. All that they keep is in their links.
package analysis

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/play"
	"dam/internal/wire"
)

const (
	linkFormat = 1
	// MaxComment is the most characters that can be typed about one move.
	MaxComment = 1000
)

// The reasons that a change is refused.
const (
	TooLarge    match.Refusal = "analysis-too-large"
	LongComment match.Refusal = "long-comment"
	NoMoveHere  match.Refusal = "no-move-here"
	LineOver    match.Refusal = "line-over"
)

// Link returns a tree as text for a URL. Its error is [TooLarge].
func Link(t *match.Tree) (string, error) {
	data, fits := wire.EncodeTree(t)
	if !fits {
		return "", TooLarge
	}
	return append(wire.Writer{linkFormat}, data...).Link(), nil
}

// ParseLink reads a link. Its error is [wire.ErrBadLink] or [wire.ErrLater].
func ParseLink(link string) (t *match.Tree, err error) {
	err = wire.ReadLink(link, linkFormat, func(r *wire.Reader, _ int) { t = r.Tree() })
	return t, err
}

// Board is a place in a tree, and the move in progress there. A method that returns an error has changed nothing.
type Board struct {
	Tree *match.Tree
	At   *match.Node
	Held play.Selection
}

// Open returns the board at a node's number. A made-up number is the start, and a made-up selection none.
func Open(t *match.Tree, at int, held []game.Square) *Board {
	b := &Board{Tree: t, At: t.Node(at)}
	b.Held, _ = play.Select(b.At.Position, held)
	return b
}

// IsOver reports whether the rules end the game here.
func (b *Board) IsOver() bool { return b.At.History().Ending() != game.NotEnded }

// Tap selects a piece of the side to move, or moves it one hop. A move that the tree lacks begins a variation.
func (b *Board) Tap(s game.Square) error {
	if b.IsOver() {
		return LineOver
	}
	held, path, err := b.Held.Tap(b.At.Position, s)
	if b.Held = held; path != nil {
		b.At = b.At.Play(*path)
	}
	return err
}

// Play makes a whole move, written as in [game.Path.String].
func (b *Board) Play(move string) error {
	if b.IsOver() {
		return LineOver
	}
	h, err := game.ParseLine(b.At.Position, move)
	if err != nil || h.Len() != 1 {
		return game.OutOfReach
	}
	b.At, b.Held = b.At.Play(h.Paths()[0]), play.Selection{}
	return nil
}

// Delete removes the last move and all that follows it.
func (b *Board) Delete() error {
	if b.At.Parent == nil {
		return NoMoveHere
	}
	b.At.Cut()
	b.At, b.Held = b.At.Parent, play.Selection{}
	return nil
}

// Comment replaces what is said about the last move, or about the start. One that came longer from a file may stay as long.
func (b *Board) Comment(typed string) error {
	text := strings.Join(strings.FieldsFunc(strings.ToValidUTF8(typed, ""), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if utf8.RuneCountInString(text) > max(MaxComment, utf8.RuneCountInString(b.At.Comment)) {
		return LongComment
	}
	b.At.Comment = text
	return nil
}
