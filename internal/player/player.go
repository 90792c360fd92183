// Package player is what is remembered of a player: the record of results, and
// the cookies that it and the games are kept in.
package player

import (
	"context"
	"errors"

	"dam/internal/wire"
)

// ErrMissing reports a cookie that the browser did not send.
var ErrMissing = errors.New("player: no such cookie")

// Jar is a browser's cookies.
type Jar interface {
	// Get returns a cookie's payload, or [ErrMissing] or [wire.ErrDamaged].
	Get(name string) ([]byte, error)
	Set(name string, payload []byte)
}

// Totals takes the results of all players.
type Totals interface {
	Count(context.Context, Finished)
}

// Unreadable is a cookie that was sent and could not be read.
type Unreadable struct {
	Name string
	// Why is [wire.ErrDamaged] or [wire.ErrLater].
	Why error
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

// Unreadable lists the cookies that [Load] has failed on.
func (p *Player) Unreadable() []Unreadable { return p.unreadable }

// Load decodes one of a player's cookies. Its error is [ErrMissing], or else the Why of an [Unreadable].
func Load[T any](p *Player, name string, decode func([]byte) (T, error)) (value T, err error) {
	payload, err := p.jar.Get(name)
	if err == nil {
		value, err = decode(payload)
	}
	if err != nil && !errors.Is(err, ErrMissing) {
		p.unreadable = append(p.unreadable, Unreadable{name, err})
	}
	return value, err
}

// Keep stores a cookie that has been loaded, unless a later release wrote it.
func (p *Player) Keep(name string, payload []byte) {
	for _, u := range p.unreadable {
		if u.Name == name && errors.Is(u.Why, wire.ErrLater) {
			return
		}
	}
	p.jar.Set(name, payload)
}

// RecordCookie names the cookie that holds the record.
const RecordCookie = "dam_record"

// Record returns the player's results. The caller must not change them.
func (p *Player) Record() *Record {
	if p.record == nil {
		var err error
		if p.record, err = Load(p, RecordCookie, DecodeRecord); err != nil {
			p.record = &Record{}
			if !errors.Is(err, ErrMissing) {
				p.keepRecord() // or the player would be told for ever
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
	p.keepRecord()
}

func (p *Player) keepRecord() { p.Keep(RecordCookie, p.record.Encode()) }
