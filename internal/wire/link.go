package wire

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// MaxLinkLength is enough for the longest game that can be imported, and within what a proxy takes.
const MaxLinkLength = 14_000

// ErrBadLink reports a link that is cut off, mistyped or made up.
var ErrBadLink = errors.New("wire: bad link")

// Link returns the bytes as text for a URL, with a checksum.
func (w Writer) Link() string {
	w.Uint32(crc32.ChecksumIEEE(w))
	return base64.RawURLEncoding.EncodeToString(w)
}

// ReadLink lets read decode what [Writer.Link] wrote. Its error is [ErrBadLink] or [ErrLater].
func ReadLink(link string, latest int, read func(r *Reader, version int)) error {
	if len(link) > MaxLinkLength {
		return ErrBadLink
	}
	data, err := base64.RawURLEncoding.DecodeString(link)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return ErrBadLink
	}
	r, version := NewReader(data[:end], latest)
	read(r, version)
	if err = r.Close(); errors.Is(err, ErrDamaged) {
		return ErrBadLink
	}
	return err
}
