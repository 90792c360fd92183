// Package analysis is the board on which a player moves both sides, and the
// editor that sets a position up. All that they keep is in their links.
package analysis

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/wire"
)

const (
	linkFormat = 2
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

// Link returns a tree as text for a URL. Its error is [TooLarge], also for a tree whose file could not be read again.
func Link(t *match.Tree) (string, error) {
	data, fits := wire.EncodeTree(t)
	if !fits || len(t.Root.Line()) > pdn.MaxPlies+1 {
		return "", TooLarge
	}
	return append(wire.Writer{linkFormat}, data...).Link(), nil
}

// ParseLink reads a link. Its error is [wire.ErrBadLink] or [wire.ErrLater].
func ParseLink(link string) (t *match.Tree, err error) {
	err = wire.ReadLink(link, linkFormat, func(r *wire.Reader, version int) { t = r.Tree(version >= 2) })
	return t, err
}

// Board is a place in a tree, and the move in progress there. A method that returns an error has changed nothing.
type Board struct {
	Tree *match.Tree
	At   *match.Node
	Held game.Selection
}

// Open returns the board at a node's number. A made-up number is the start, and a made-up selection none.
func Open(t *match.Tree, at int, held []game.Square) *Board {
	b := &Board{Tree: t, At: t.Node(at)}
	b.Held, _ = game.Select(b.At.Position, held)
	return b
}

// WhyNoGame returns why no game can begin from the tree's position. It is nil if one can, or if the tree has moves.
func (b *Board) WhyNoGame() error {
	if len(b.Tree.Root.Next) > 0 {
		return nil
	}
	return WhyNotPlayable(b.At.Position)
}

// IsOver reports whether no move can be made here. A draw by the rules does not stop an analysis.
func (b *Board) IsOver() bool { return !b.At.Position.CanMove() || b.WhyNoGame() != nil }

// IsOpen reports whether the outcome is still to be played for, so that there are best moves.
func (b *Board) IsOpen() bool { return !b.IsOver() && b.At.History().Ending() == game.NotEnded }

// Tap selects a piece of the side to move, or moves it one hop. A move that the tree lacks begins a variation.
func (b *Board) Tap(s game.Square) error {
	if b.IsOver() {
		return cmp.Or[error](b.WhyNoGame(), LineOver)
	}
	held, path, err := b.Held.Tap(b.At.Position, s)
	b.Held = held
	if path != nil {
		b.play(*path)
	}
	return err
}

// Play makes a whole move, written as in [game.Path.String].
func (b *Board) Play(move string) error {
	if b.IsOver() {
		return cmp.Or[error](b.WhyNoGame(), LineOver)
	}
	h, err := game.ParseLine(b.At.Position, move)
	if err != nil || h.Len() != 1 {
		return game.OutOfReach
	}
	b.play(h.Paths()[0])
	return nil
}

func (b *Board) play(path game.Path) {
	defer b.updateResult(b.Tree.Root.End())
	b.At, b.Held = b.At.Play(path), game.Selection{}
}

// Promote makes the way here the main line.
func (b *Board) Promote() {
	defer b.updateResult(b.Tree.Root.End())
	b.At.Promote()
}

// Delete removes the last move and all that follows it.
func (b *Board) Delete() error {
	if b.At.Parent == nil {
		return NoMoveHere
	}
	defer b.updateResult(b.Tree.Root.End())
	b.At.Cut()
	b.At, b.Held = b.At.Parent, game.Selection{}
	return nil
}

// Comment replaces what is said about the last move, or about the start. A comment from a file may be longer than
// [MaxComment], and may keep its length.
func (b *Board) Comment(typed string) error {
	text := match.OneLine(strings.ToValidUTF8(typed, ""))
	if utf8.RuneCountInString(text) > max(MaxComment, utf8.RuneCountInString(b.At.Comment)) {
		return LongComment
	}
	b.At.SetComment(text)
	return nil
}
