// Package player is what is remembered of a player: the record of results, and
// the cookies that it and the games are kept in.
package player

import (
	"context"
	"errors"

	"dam/internal/game"
	"dam/internal/match"
)

// Report is a finished game for the database.
type Report struct {
	Finished
	Sheet match.Sheet
	Side  game.Side
	// Repeat says that the totals of all players have this player's result for the day already.
	Repeat bool
}

// Ledger takes the games that a record has counted.
type Ledger interface {
	Count(context.Context, Report)
}

// Player is the one behind a request. It is not safe for concurrent use.
type Player struct {
	jar        Jar
	ledger     Ledger
	record     *Record // nil until it is asked for
	unreadable []Unreadable
}

// New returns the player whose cookies are in the jar.
func New(jar Jar, ledger Ledger) *Player { return &Player{jar: jar, ledger: ledger} }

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

// Count adds a game to the record and to the ledger, unless the record refuses it.
func (p *Player) Count(ctx context.Context, r Report) {
	r.Repeat = r.Daily != nil && p.Record().Day(*r.Daily).Erased
	if p.Record().Add(r.Finished) {
		p.keepRecord()
		p.ledger.Count(ctx, r)
	}
}

// ReplaceRecord takes over the results of another record.
func (p *Player) ReplaceRecord(with *Record) {
	p.Record().replace(with)
	p.keepRecord()
}

// MergeRecord stores the record's copies as one.
func (p *Player) MergeRecord() { p.Keep(RecordCookie, p.Record().Encode(), Minor) }

func (p *Player) keepRecord() { p.Keep(RecordCookie, p.record.Encode(), Major) }
