package endgame

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"dam/internal/game"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

var compressor = sync.OnceValue(func() *zstd.Encoder {
	e, _ := zstd.NewWriter(nil, // only a bad option fails
		zstd.WithEncoderLevel(zstd.SpeedBetterCompression), zstd.WithAllLitEntropyCompression(true),
		zstd.WithWindowSize(pageSize), zstd.WithEncoderCRC(false), zstd.WithEncoderConcurrency(1))
	return e
})

// encoder makes the bytes of a [slice] from its entries, given in the order of their indexes.
type encoder struct {
	// head is all that comes before the frames, and verdicts and offsets where those start in it.
	head              []byte
	verdicts, offsets int
	// frames are kept apart: one array would be copied each time that it grew.
	frames  [][]byte
	packed  int // the bytes in frames
	scratch []byte

	added int
	last  entry
	page  [planes][pageSize]byte
}

func newEncoder(v game.Variant, m material) *encoder {
	verdicts, offsets, frames := sections(v, m)
	e := &encoder{head: make([]byte, frames), verdicts: verdicts, offsets: offsets}
	copy(e.head, header(v, m))
	return e
}

func (e *encoder) add(next entry) {
	e.head[e.verdicts+e.added/verdictsPerByte] |= byte(verdictOf(next[lengthPlane])) << (e.added % verdictsPerByte * verdictBits)
	for plane := range e.page {
		e.page[plane][e.added%pageSize] = next[plane]
	}
	e.last = next
	e.added++
	if e.added%pageSize == 0 {
		e.flush(pageSize)
	}
}

// skip fills an index that is no position. It repeats the last entry, which compresses best.
func (e *encoder) skip() { e.add(e.last) }

// flush packs the page, which has so many entries.
func (e *encoder) flush(entries int) {
	page := (e.added - 1) / pageSize
	for plane := range e.page {
		e.scratch = compressor().EncodeAll(e.page[plane][:entries], e.scratch[:0])
		e.frames, e.packed = append(e.frames, slices.Clone(e.scratch)), e.packed+len(e.scratch)
		end := e.offsets + (page*planes+plane+1)*wordSize
		binary.LittleEndian.PutUint32(e.head[end:], uint32(e.packed))
	}
}

// finish returns the bytes, in parts.
func (e *encoder) finish() [][]byte {
	if rest := e.added % pageSize; rest > 0 {
		e.flush(rest)
	}
	parts, sum := append([][]byte{e.head}, e.frames...), uint32(0)
	for _, part := range parts {
		sum = crc32.Update(sum, castagnoli, part)
	}
	return append(parts, binary.LittleEndian.AppendUint32(nil, sum))
}
