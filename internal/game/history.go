package game

import (
	"fmt"
	"slices"
	"strings"
)

// QuietLimit is the number of plies with no capture and no man moved that draws
// the game: 25 moves by each side.
const QuietLimit = 50

// Ending is the rule that ends a game.
type Ending uint8

// With NoPieces and NoMoves the side to move has lost; the others are draws.
const (
	NotEnded Ending = iota
	NoPieces
	NoMoves
	Repetition
	QuietMoves
)

func (e Ending) String() string {
	return [...]string{"not-ended", "no-pieces", "no-moves", "repetition", "quiet-moves"}[e]
}

// IsDraw reports whether the ending is a draw.
func (e Ending) IsDraw() bool { return e == Repetition || e == QuietMoves }

// History is a start position and the moves played from it: all that the draw
// rules need. A ply is one move by one side.
type History struct {
	positions []Position // one more than paths
	paths     []Path
}

// NewHistory returns a game with no moves yet.
func NewHistory(start Position) *History { return &History{positions: []Position{start}} }

// Len returns the number of plies played.
func (h *History) Len() int { return len(h.paths) }

// At returns the position after the given number of plies.
func (h *History) At(ply int) Position { return h.positions[ply] }

// Position returns the position after the last move.
func (h *History) Position() Position { return h.positions[len(h.paths)] }

// Paths returns the moves played. The caller must not change them.
func (h *History) Paths() []Path { return h.paths }

// Moves returns the moves played, without their paths.
func (h *History) Moves() []Move {
	moves := make([]Move, h.Len())
	for i, path := range h.paths {
		moves[i] = path.move
	}
	return moves
}

// Play adds a path that is legal in the last position. It does not stop at a
// draw, since games from elsewhere may have been played past one.
func (h *History) Play(path Path) {
	h.positions = append(h.positions, h.Position().Play(path.move))
	h.paths = append(h.paths, path)
}

// PlayMove is like [History.Play] for a caller that has no preferred path.
func (h *History) PlayMove(m Move) { h.Play(h.Position().PathOf(m)) }

// Slice returns the game from one ply to another. Playing on in either history
// leaves the other as it is.
func (h *History) Slice(from, to int) *History {
	return &History{slices.Clip(h.positions[from : to+1]), slices.Clip(h.paths[from:to])}
}

// MoveNumber returns the number that a score sheet gives the move made after so many plies.
func (h *History) MoveNumber(ply int) int {
	if start := h.At(0); start.Turn() != start.Variant().FirstSide() {
		ply++
	}
	return ply/2 + 1
}

// After returns the game with one more move, and leaves h as it is.
func (h *History) After(path Path) *History {
	next := h.Slice(0, h.Len())
	next.Play(path)
	return next
}

// Line returns the moves as text, such as "c3-d4 f6-e5 d4xf6".
func (h *History) Line() string {
	names := make([]string, h.Len())
	for i, path := range h.paths {
		names[i] = path.String()
	}
	return strings.Join(names, " ")
}

// ParseLine plays what [History.Line] wrote, from the given start.
func ParseLine(start Position, line string) (*History, error) {
	h := NewHistory(start)
	for name := range strings.FieldsSeq(line) {
		paths := h.Position().Paths()
		i := slices.IndexFunc(paths, func(path Path) bool { return path.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("%s is not a legal move in %v", name, h.Position())
		}
		h.Play(paths[i])
	}
	return h, nil
}

// Quiet returns the number of plies since the last capture or man's move.
func (h *History) Quiet() int {
	ply := h.Len()
	for ply > 0 && h.positions[ply-1].IsQuiet(h.paths[ply-1].move) {
		ply--
	}
	return h.Len() - ply
}

// Occurrences returns how many times the last position has stood, this time included.
func (h *History) Occurrences() int {
	return occurrences(h.positions[h.Len()-h.Quiet():], h.Position())
}

// HasRepeated reports whether a position that can come again has stood twice, so that it would draw.
func (h *History) HasRepeated() bool {
	recent := h.positions[h.Len()-h.Quiet():]
	return slices.ContainsFunc(recent, func(p Position) bool { return occurrences(recent, p) > 1 })
}

// CanRepeat reports whether the side to move can draw by repetition at once.
func (h *History) CanRepeat() bool {
	var buffer MoveBuffer
	p, recent := h.Position(), h.positions[h.Len()-h.Quiet():]
	return slices.ContainsFunc(p.AppendMoves(buffer[:0]), func(m Move) bool { return p.IsQuiet(m) && occurrences(recent, p.Play(m)) >= 2 })
}

func occurrences(among []Position, p Position) (n int) {
	for _, other := range among {
		if other == p {
			n++
		}
	}
	return n
}

// Ending returns the rule that ends the game in its last position, if any. A
// win on the move that would draw is a win.
func (h *History) Ending() Ending {
	switch p := h.Position(); {
	case p.own == 0:
		return NoPieces
	case !p.CanMove():
		return NoMoves
	case h.Occurrences() >= 3:
		return Repetition
	case h.Quiet() >= QuietLimit:
		return QuietMoves
	default:
		return NotEnded
	}
}
