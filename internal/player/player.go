// Package player is what is remembered of a player: the record of results, and
// the cookies that it and the games are kept in.
package player

import (
	"cmp"
	"context"
	"errors"
	"hash/crc32"
)

// Totals takes the results of all players.
type Totals interface {
	Count(context.Context, Finished)
}

// Player is the one behind a request. It is not safe for concurrent use.
type Player struct {
	jar        Jar
	totals     Totals
	record     *Record // nil until it is asked for
	unreadable []Unreadable
}

// New returns the player whose cookies are in the jar.
func New(jar Jar, totals Totals) *Player { return &Player{jar: jar, totals: totals} }

// RecordCookie names the cookie that holds the record.
const RecordCookie = "dam_record"

// Record returns the player's results. The caller must not change them.
func (p *Player) Record() *Record {
	if p.record == nil {
		var err error
		if p.record, err = LoadMerged(p, RecordCookie, DecodeRecord, (*Record).merge); err != nil {
			p.record = &Record{}
			if !errors.Is(err, ErrMissing) {
				p.Keep(RecordCookie, p.record.Encode(), Minor) // or the player would be told for ever
			}
		}
	}
	return p.record
}

// Count adds a game to the record and to the totals, unless the record refuses it.
func (p *Player) Count(ctx context.Context, f Finished) {
	if p.Record().Add(f) {
		p.keepRecord()
		p.totals.Count(ctx, f)
	}
}

// ReplaceRecord takes over the results of another record.
func (p *Player) ReplaceRecord(with *Record) {
	r := p.Record()
	r.Tallies, r.days = with.Tallies, with.days
	r.origin = cmp.Or(r.origin, uint64(crc32.ChecksumIEEE(with.Encode())))
	p.keepRecord()
}

func (p *Player) keepRecord() { p.Keep(RecordCookie, p.record.Encode(), Major) }
