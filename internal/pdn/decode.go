package pdn

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// decode turns a file into text with plain line ends. It tells UTF-16 by its
// mark or its zero bytes, and reads a byte that is not UTF-8 as Windows-1252,
// which takes in Latin-1.
func decode(data []byte) string {
	head := data[:min(len(data), 2)]
	zero := bytes.IndexByte(head, 0)
	if isBig := zero == 0 || string(head) == "\xfe\xff"; isBig || zero == 1 || string(head) == "\xff\xfe" {
		order := unicode.LittleEndian
		if isBig {
			order = unicode.BigEndian
		}
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data) // it replaces what it cannot read
	}

	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		switch data = data[size:]; r {
		case '\ufeff', '\u200b', '\u00ad', '\x00', '\x1a': // invisible, or the end of a DOS file
		case '\r':
			data = bytes.TrimPrefix(data, []byte("\n"))
			text.WriteByte('\n')
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}
