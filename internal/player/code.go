package player

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"

	"dam/internal/wire"
)

const (
	codeFormat = 2
	// maxCodeBytes keeps a made-up code from giving a record that no cookie can hold.
	maxCodeBytes = 2000
)

// Transfer is what a player takes along to another browser.
type Transfer struct {
	Record *Record
	ID     ID
}

// Code returns the transfer as text. It is not signed, so it works on any
// server; a checksum catches a slip in copying.
func (t Transfer) Code() string {
	data := wire.Writer{codeFormat}
	data.Text(string(t.ID))
	data = append(data, (&Record{Tallies: t.Record.Tallies, days: t.Record.days, steps: t.Record.steps}).Encode()...)
	var w wire.Writer
	w.Uint32(crc32.ChecksumIEEE(data))
	return base64.RawURLEncoding.EncodeToString(append(w, data...))
}

// ParseCode reads any version of a code. Its errors are those of [DecodeRecord].
func ParseCode(code string) (t Transfer, err error) {
	data, err := base64.RawURLEncoding.DecodeString(code)
	if err != nil || len(data) < crc32.Size || len(data) > maxCodeBytes ||
		binary.LittleEndian.Uint32(data) != crc32.ChecksumIEEE(data[crc32.Size:]) {
		return t, wire.ErrDamaged
	}
	record := data[crc32.Size:]
	r, version := wire.NewReader(record, codeFormat)
	if version != 1 { // version 1 is a record and nothing else
		t.ID, record = ParseID(r.Text()), r.Rest()
		if err := r.Close(); err != nil {
			return Transfer{}, err
		}
	}
	t.Record, err = DecodeRecord(record)
	return t, err
}
