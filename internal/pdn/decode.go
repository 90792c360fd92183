package pdn

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// tidy gives a text plain line ends, and drops the zero byte and the mark that ends a DOS file.
var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "", "\x1a", "")

// decode turns a file into text. A byte order mark decides the encoding. Without
// one it is UTF-8 if the whole file is valid as that, and otherwise Windows-1252.
//
// x/net's charset.DetermineEncoding is of no use here: it looks only at the first
// 1,024 bytes, and so garbles a UTF-8 file whose first games are in ASCII.
func decode(data []byte) (string, error) {
	unmarked := unicode.UTF8
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	text, _, err := transform.String(unicode.BOMOverride(unmarked.NewDecoder()), string(data))
	return tidy.Replace(text), err
}
