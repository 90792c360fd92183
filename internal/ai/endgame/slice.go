package endgame

import (
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"

	"dam/internal/game"
)

// A slice has the same bytes in memory as in its file:
//
//	header    a line of text
//	verdicts  two bits for each index
//	offsets   where each frame starts among the frames, and where the last ends
//	frames    for each page of indexes, each plane as a Zstandard frame
//	checksum  the CRC-32C of all the rest
const (
	// format must change with the index or the entries. Older files then count as damaged.
	format = 2

	verdictBits     = 2
	verdictsPerByte = 8 / verdictBits
	pageSize        = 8192
	wordSize        = 4 // of an offset and of the checksum, both little-endian
)

// slice is the table of one material.
type slice struct {
	material material
	layout
	verdicts, offsets, frames []byte
}

func header(v game.Variant, m material) string {
	return fmt.Sprintf("Dam endings, format %d, %v, %v\n", format, v, m)
}

func (l *layout) pages() int { return (l.size() + pageSize - 1) / pageSize }

// sections returns where the verdicts, the offsets and the frames start.
func sections(v game.Variant, m material) (verdicts, offsets, frames int) {
	l := layoutOf(m)
	verdicts = len(header(v, m))
	offsets = verdicts + (l.size()+verdictsPerByte-1)/verdictsPerByte
	return verdicts, offsets, offsets + (l.pages()*planes+1)*wordSize
}

// newSlice returns the slice in data, which an [encoder] must have made.
func newSlice(v game.Variant, m material, data []byte) *slice {
	verdicts, offsets, frames := sections(v, m)
	return &slice{m, layoutOf(m), data[verdicts:offsets], data[offsets:frames], data[frames:]}
}

func (s *slice) verdict(i int) Verdict {
	return Verdict(s.verdicts[i/verdictsPerByte] >> (i % verdictsPerByte * verdictBits) & (1<<verdictBits - 1))
}

var scratchPages = sync.Pool{New: func() any { return new([pageSize]byte) }}

func (s *slice) entry(i int) (e entry) {
	if s.verdict(i) == Drawn {
		return e
	}
	scratch := scratchPages.Get().(*[pageSize]byte)
	defer scratchPages.Put(scratch)
	for plane := range e {
		e[plane] = s.unpack(scratch[:0], i/pageSize, plane)[i%pageSize]
	}
	return e
}

var decompressor = sync.OnceValue(func() *zstd.Decoder {
	d, _ := zstd.NewReader(nil) // only a bad option fails
	return d
})

// unpack appends one plane of a page to dst.
func (s *slice) unpack(dst []byte, page, plane int) []byte {
	bounds := s.offsets[(page*planes+plane)*wordSize:]
	frame := s.frames[binary.LittleEndian.Uint32(bounds):binary.LittleEndian.Uint32(bounds[wordSize:])]
	dst, err := decompressor().DecodeAll(frame, dst)
	if err != nil {
		panic(fmt.Sprintf("endgame: the file of %v was changed while in use: %v", s.material, err))
	}
	return dst
}
