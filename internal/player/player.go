// Package player is what is remembered of a player: their ID, and their record of results.
package player

import (
	"cmp"
	"context"
	"errors"

	"dam/internal/browser"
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
	// Cookies hold the record, and the games against the computer.
	Cookies *browser.Cookies

	ledger Ledger
	record *Record // nil until it is asked for
}

// New returns the player whose cookies are in the jar.
func New(jar browser.Jar, ledger Ledger) *Player {
	return &Player{Cookies: browser.NewCookies(jar), ledger: ledger}
}

// RecordCookie names the cookie that holds the record.
const RecordCookie = "dam_record"

// Record returns the player's results. The caller must not change them.
func (p *Player) Record() *Record {
	if p.record != nil {
		return p.record
	}
	record, err := browser.LoadMerged(p.Cookies, RecordCookie, DecodeRecord, (*Record).merge)
	p.record = cmp.Or(record, &Record{})
	if err != nil && !errors.Is(err, browser.ErrMissing) {
		// An empty record goes beside the unreadable one, so that the player is told only once.
		p.Cookies.Keep(RecordCookie, p.record.Encode(), browser.Minor)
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
func (p *Player) MergeRecord() { p.Cookies.Keep(RecordCookie, p.Record().Encode(), browser.Minor) }

func (p *Player) keepRecord() { p.Cookies.Keep(RecordCookie, p.record.Encode(), browser.Major) }
