package play

import (
	"encoding/base64"
	"hash/crc32"
)

const recordFormat = 1

// Encode returns the record's stored form.
func (r *Record) Encode() []byte {
	w := writer{recordFormat}
	for _, n := range r.counters() {
		w.count(min(*n, anyCount))
	}
	w.count(len(r.recent))
	for _, id := range r.recent {
		w.uint64(id)
	}
	r.days.encode(&w)
	return w
}

// DecodeRecord reads what [Record.Encode] wrote. Its only error is [ErrDamaged].
func DecodeRecord(data []byte) (*Record, error) {
	r, record := reader{data: data}, &Record{}
	r.require(r.byte() == recordFormat)
	for _, n := range record.counters() {
		*n = r.count(anyCount)
	}
	for range r.count(recentGames) {
		record.recent = append(record.recent, r.uint64())
	}
	record.days.decode(&r)
	if err := r.close(); err != nil {
		return nil, err
	}
	return record, nil
}

// counters lists the tallies' numbers in their stored order.
func (r *Record) counters() []*int {
	var counters []*int
	for v := range r.Tallies {
		for l := range r.Tallies[v] {
			t := &r.Tallies[v][l]
			counters = append(counters, &t.Wins, &t.Draws, &t.Losses)
		}
	}
	return counters
}

// Code returns the results as text to carry to another browser. It is not
// signed, so it works on any server; a checksum catches a slip in copying.
func (r *Record) Code() string {
	data := (&Record{Tallies: r.Tallies, days: r.days}).Encode()
	var w writer
	w.uint32(crc32.ChecksumIEEE(data))
	return base64.RawURLEncoding.EncodeToString(append(w, data...))
}

// ParseCode reads what [Record.Code] wrote. Its only error is [ErrDamaged].
func ParseCode(code string) (*Record, error) {
	data, err := base64.RawURLEncoding.DecodeString(code)
	r := reader{data: data}
	if sum := r.uint32(); err != nil || sum != crc32.ChecksumIEEE(r.data) {
		return nil, ErrDamaged
	}
	return DecodeRecord(r.data)
}
