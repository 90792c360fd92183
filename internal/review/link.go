// Package review judges a player's moves, and says why in terms that a beginner knows.
package review

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"

	"dam/internal/ai"
	"dam/internal/game"
)

// Game is a game to review. Its link holds all of it, so a review needs no cookie and no database.
type Game struct {
	History *game.History
	// Side is the player whose moves are judged.
	Side game.Side
	// Level is the computer's, in the game or else for practice.
	Level ai.Level
	// Imported says that the opponent may have been anyone.
	Imported bool
	Outcome  Outcome
	// Given is the number of plies at the start that the player did not choose.
	Given int
}

// Outcome is how a game ended. Its value is stored in links.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	LightWon
	DarkWon
	Drawn
)

// WonBy returns the outcome of a game that a side won.
func WonBy(side game.Side) Outcome { return LightWon + Outcome(side) }

const (
	linkFormat = 1
	// MaxLinkLength is enough for the longest game that can be imported.
	MaxLinkLength = 14_000
)

// ErrBadLink reports a link that is cut off, mistyped or made up.
var ErrBadLink = errors.New("review: bad link")

// Link returns the game as text for a URL. docs/formats.md describes it.
func (g Game) Link() string {
	flags := byte(g.Side) | byte(g.Level)<<1 | byte(g.Outcome)<<3
	if g.Imported {
		flags |= 1 << 5
	}
	data := g.History.Encode(binary.AppendUvarint([]byte{linkFormat, flags}, uint64(g.Given)))
	return base64.RawURLEncoding.EncodeToString(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// ParseLink reads what [Game.Link] wrote. Its only error is [ErrBadLink].
func ParseLink(link string) (Game, error) {
	if len(link) > MaxLinkLength {
		return Game{}, ErrBadLink
	}
	data, err := base64.RawURLEncoding.DecodeString(link)
	end := len(data) - crc32.Size
	if err != nil || end < 2 || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return Game{}, ErrBadLink
	}
	flags := data[1]
	given, size := binary.Uvarint(data[2:end])
	h, err := game.DecodeHistory(data[2+max(size, 0) : end])
	if err != nil || size <= 0 || given > uint64(h.Len()) || data[0] != linkFormat || flags>>6 != 0 {
		return Game{}, ErrBadLink
	}
	return Game{h, game.Side(flags & 1), ai.Level(flags >> 1 & 3), flags>>5 != 0, Outcome(flags >> 3 & 3), int(given)}, nil
}
