package endgame

import (
	"encoding/binary"
	"hash/crc32"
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
	data                      []byte
	verdicts, offsets, frames int // where they start in data

	added int
	last  entry
	page  [planes][pageSize]byte
}

func newEncoder(v game.Variant, m material) *encoder {
	e := new(encoder)
	e.verdicts, e.offsets, e.frames = sections(v, m)
	e.data = make([]byte, e.frames, 2*e.frames)
	copy(e.data, header(v, m))
	return e
}

func (e *encoder) add(next entry) {
	e.data[e.verdicts+e.added/verdictsPerByte] |= byte(verdictOf(next[lengthPlane])) << (e.added % verdictsPerByte * verdictBits)
	for plane := range e.page {
		e.page[plane][e.added%pageSize] = next[plane]
	}
	e.last = next
	if e.added++; e.added%pageSize == 0 {
		e.flush(pageSize)
	}
}

// skip passes an index that is no position. A repeat is what packs best.
func (e *encoder) skip() { e.add(e.last) }

// flush packs the page, which has so many entries.
func (e *encoder) flush(entries int) {
	page := (e.added - 1) / pageSize
	for plane := range e.page {
		e.data = compressor().EncodeAll(e.page[plane][:entries], e.data)
		end := e.offsets + (page*planes+plane+1)*wordSize
		binary.LittleEndian.PutUint32(e.data[end:], uint32(len(e.data)-e.frames))
	}
}

func (e *encoder) finish() []byte {
	if rest := e.added % pageSize; rest > 0 {
		e.flush(rest)
	}
	return binary.LittleEndian.AppendUint32(e.data, crc32.Checksum(e.data, castagnoli))
}
