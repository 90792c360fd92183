package play

import (
	"encoding/binary"
	"errors"
	"math"

	"dam/internal/game"
)

// ErrDamaged reports stored bytes that cannot be read.
var ErrDamaged = errors.New("play: damaged data")

// writer and reader hold the field types of the stored formats, which
// docs/formats.md describes.
type writer []byte

func (w *writer) byte(b byte)     { *w = append(*w, b) }
func (w *writer) count(n int)     { *w = binary.AppendUvarint(*w, uint64(n)) }
func (w *writer) uint32(n uint32) { *w = binary.LittleEndian.AppendUint32(*w, n) }
func (w *writer) uint64(n uint64) { *w = binary.LittleEndian.AppendUint64(*w, n) }

func (w *writer) bytes(b []byte) {
	w.count(len(b))
	*w = append(*w, b...)
}

func (w *writer) flags(flags ...bool) {
	var b byte
	for i, set := range flags {
		if set {
			b |= 1 << i
		}
	}
	w.byte(b)
}

func (w *writer) squares(squares []game.Square) {
	w.count(len(squares))
	for _, s := range squares {
		w.byte(byte(s.Number()))
	}
}

// reader returns zeros after its first failure, so that a decoder needs to
// check for errors only at the end.
type reader struct {
	data   []byte
	failed bool
}

// require fails the reader unless ok.
func (r *reader) require(ok bool) {
	if !ok {
		r.data, r.failed = nil, true
	}
}

// close returns an error unless everything was read, and read well.
func (r *reader) close() error {
	if r.failed || len(r.data) > 0 {
		return ErrDamaged
	}
	return nil
}

// take returns the next n bytes, where n is small.
func (r *reader) take(n int) []byte {
	if r.require(n <= len(r.data)); r.failed {
		return make([]byte, n)
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) byte() byte     { return r.take(1)[0] }
func (r *reader) uint32() uint32 { return binary.LittleEndian.Uint32(r.take(4)) }
func (r *reader) uint64() uint64 { return binary.LittleEndian.Uint64(r.take(8)) }

// count reads a number from 0 to most.
func (r *reader) count(most int) int {
	n, size := binary.Uvarint(r.data)
	if r.require(size > 0 && n <= uint64(most)); r.failed {
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

// anyCount is the bound on a count that has no bound of its own.
const anyCount = math.MaxInt32

func (r *reader) bytes() []byte { return r.take(r.count(len(r.data))) }

func (r *reader) flags(flags ...*bool) {
	b := r.count(1<<len(flags) - 1)
	for i, flag := range flags {
		*flag = b>>i&1 != 0
	}
}

func (r *reader) squares() []game.Square {
	var squares []game.Square
	for _, n := range r.bytes() {
		s, ok := game.SquareNumbered(int(n))
		r.require(ok)
		squares = append(squares, s)
	}
	return squares
}
