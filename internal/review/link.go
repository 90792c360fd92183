// Package review goes through a finished game with the coach, and lets the player try a move again.
package review

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"

	"dam/internal/calendar"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/play"
	"dam/internal/wire"
)

// Subject is a game to review. Its link holds all of it, so a review needs no cookie and no database.
type Subject struct {
	match.Sheet
	// Side is the seat whose moves are judged.
	Side game.Side
	// Sparring is who plays the other side in practice.
	Sparring opponent.ID
	// Daily is the day whose position was played, if it was a daily game.
	Daily *calendar.Day
}

// Of returns the review of the player's side of a game.
func Of(g *play.Game) Subject {
	return Subject{Sheet: g.Match.Sheet(), Side: g.Side, Sparring: g.Settings().Opponent}
}

// AgainstComputer reports whether the moves judged were made against the computer.
func (s Subject) AgainstComputer() bool { return s.Seats[s.Side.Other()].Kind == match.Computer }

const (
	linkFormat = 2
	// MaxLinkLength is enough for the longest game that can be imported.
	MaxLinkLength = 14_000
)

// ErrBadLink reports a link that is cut off, mistyped or made up.
var ErrBadLink = errors.New("review: bad link")

// Link returns the subject as text for a URL. docs/formats.md describes it.
func (s Subject) Link() string {
	w := wire.Writer{linkFormat}
	w.Count(int(s.Side))
	w.Count(int(s.Outcome))
	w.Seats(s.Seats)
	w.Text(s.Sparring.String())
	if w.Flags(s.Daily != nil); s.Daily != nil {
		w.Count(int(*s.Daily))
	}
	return s.finishLink(w)
}

// linkV1 returns the link as version 1 had it, with no room for seats or for more opponents.
func (s Subject) linkV1() string {
	flags := byte(s.Side) | byte(max(slices.Index(opponent.Numbered[:], s.Sparring), 0))<<1 | byte(s.Outcome)<<3
	if !s.AgainstComputer() {
		flags |= 1 << 5
	}
	return s.finishLink(wire.Writer{1, flags})
}

func (s Subject) finishLink(w wire.Writer) string {
	w.Count(s.Given)
	w = s.History.Encode(w)
	w.Uint32(crc32.ChecksumIEEE(w))
	return base64.RawURLEncoding.EncodeToString(w)
}

// ParseLink reads any version of a link. Its error is [ErrBadLink] or [wire.ErrLater].
func ParseLink(link string) (s Subject, err error) {
	if len(link) > MaxLinkLength {
		return Subject{}, ErrBadLink
	}
	data, err := base64.RawURLEncoding.DecodeString(link)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return Subject{}, ErrBadLink
	}
	r, version := wire.NewReader(data[:end], linkFormat)
	if version == 1 {
		flags := r.Count(1<<6 - 1)
		s.Side, s.Sparring, s.Outcome = game.Side(flags&1), opponent.Numbered[flags>>1&3], match.Outcome(flags>>3&3)
		if imported := flags>>5 != 0; !imported {
			s.Seats = play.Seats(s.Side, s.Sparring)
		}
	} else {
		s.Side, s.Outcome, s.Seats, s.Sparring = r.Side(), match.Outcome(r.Count(int(match.Drawn))), r.Seats(), opponent.ID(r.Text())
		var isDaily bool
		if r.Flags(&isDaily); isDaily {
			s.Daily = new(calendar.Day(r.Count(int(calendar.Last))))
		}
	}
	s.Given, s.History = r.Count(wire.AnyCount), r.History(r.Rest())
	r.Require(s.Given <= s.History.Len())
	if err = r.Close(); errors.Is(err, wire.ErrDamaged) {
		return Subject{}, ErrBadLink
	}
	return s, err
}
