package play

const recordFormat = 1

// Encode returns the record's stored form.
func (r *Record) Encode() []byte {
	w := writer{recordFormat}
	for _, n := range r.counters() {
		w.count(*n)
	}
	w.count(len(r.recent))
	for _, id := range r.recent {
		w.uint64(id)
	}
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
