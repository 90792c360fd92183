package game

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The binary form of a history is part of cookies and links, so it never
// changes. It names squares, not places in a list of generated moves.
// docs/formats.md describes it.
const (
	// The first byte has these flags. Its other six bits are the variant's id.
	flagDarkToMove = 1 << 1
	flagSetUp      = 1 << 2 // the three bitboards follow

	longPath   = 0x80 // on a path's first byte: its other squares follow
	morePath   = 0x80 // on one of those squares: it is not the last
	squareMask = 0x1f
)

// The errors of [DecodeHistory].
var (
	// ErrBadEncoding reports bytes that are not the binary form of a legal game.
	ErrBadEncoding = errors.New("game: bad encoding")
	// ErrUnknownVariant reports a game by rules that a later release has added.
	ErrUnknownVariant = errors.New("game: unknown variant")
)

// variantBits spreads an id around the flags: its lowest bit goes below them, and the rest above.
func variantBits(v Variant) byte { return byte(v&1 | v>>1<<3) }

func variantIn(first byte) Variant { return Variant(first&1 | first>>3<<1) }

// Encode appends the binary form of the history to dst.
func (h *History) Encode(dst []byte) []byte {
	start := h.At(0)
	flags := variantBits(start.Variant()) | byte(start.Turn())*flagDarkToMove
	if start == Start(start.Variant()) {
		dst = append(dst, flags)
	} else {
		dst = append(dst, flags|flagSetUp)
		for _, b := range [...]Bitboard{start.Pieces(Light), start.Pieces(Dark), start.kings} {
			dst = binary.LittleEndian.AppendUint32(dst, b.Packed())
		}
	}
	for i := range h.paths {
		dst = h.paths[i].encode(dst)
	}
	return dst
}

// EncodedLen returns the number of bytes that the path takes in a history's binary form.
func (p Path) EncodedLen() int { return len(p.encode(make([]byte, 0, len(p.squares)))) }

func (p *Path) encode(dst []byte) []byte {
	from := byte(p.move.From().Number() - 1)
	step := direction(p.move.To()) - direction(p.move.From())
	if d := slices.Index(diagonals[:], step); d >= 0 && !p.move.IsCapture() {
		return append(dst, byte(d)<<5|from)
	}
	dst = append(dst, longPath|from)
	for _, s := range p.squares[1:p.length] {
		dst = append(dst, morePath|byte(s.Number()-1))
	}
	dst[len(dst)-1] &^= morePath
	return dst
}

// DecodeHistory reads what [History.Encode] wrote, checking every move.
func DecodeHistory(data []byte) (*History, error) {
	if len(data) > 0 && !variantIn(data[0]).IsKnown() {
		return nil, ErrUnknownVariant
	}
	start, data, ok := decodeStart(data)
	if !ok {
		return nil, ErrBadEncoding
	}
	room := len(data) + 2 // every ply takes a byte; a move and its reply may follow
	h := &History{append(make([]Position, 0, room+1), start), make([]Path, 0, room)}
	var buffer [MaxPieces + 1]Square
	for len(data) > 0 {
		var squares []Square
		squares, data = decodeSquares(buffer[:0], data)
		path, ok := h.Position().PathThrough(squares)
		if !ok {
			return nil, ErrBadEncoding
		}
		h.Play(path)
	}
	return h, nil
}

func decodeStart(data []byte) (start Position, rest []byte, ok bool) {
	if len(data) == 0 {
		return Position{}, nil, false
	}
	flags, data := data[0], data[1:]
	variant, turn := variantIn(flags), Side(flags&flagDarkToMove>>1)
	if flags&flagSetUp == 0 {
		return Start(variant), data, turn == variant.FirstSide()
	}
	if len(data) < 12 {
		return Position{}, nil, false
	}
	board := func(i int) Bitboard { return unpack(binary.LittleEndian.Uint32(data[4*i:])) }
	light, dark, kings := board(0), board(1), board(2)
	start = NewPosition(variant, turn, light, dark, kings)
	return start, data[12:], light&dark == 0 && kings&^(light|dark) == 0 && start.check() == nil
}

// decodeSquares appends the squares of the first path in data, or none if it is cut off.
func decodeSquares(dst []Square, data []byte) (squares []Square, rest []byte) {
	square := func(b byte) Square { return unpack(1 << (b & squareMask)).First() }
	from := square(data[0])
	if data[0]&longPath == 0 {
		return append(dst, from, from+Square(diagonals[data[0]>>5])), data[1:]
	}
	dst = append(dst, from)
	for i, b := range data[1:] {
		dst = append(dst, square(b))
		if b&morePath == 0 {
			return dst, data[i+2:]
		}
	}
	return nil, nil
}

// Packed closes the gaps between the rows, so that bit n-1 is square n.
func (b Bitboard) Packed() uint32 {
	return uint32(b&0xff | b>>1&0xff00 | b>>2&0xff0000 | b>>3&0xff000000)
}

func unpack(packed uint32) Bitboard {
	b := Bitboard(packed)
	return b&0xff | b&0xff00<<1 | b&0xff0000<<2 | b&0xff000000<<3
}
