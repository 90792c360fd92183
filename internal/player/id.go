package player

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// ID is the secret that a player's finished games are kept under. It is random,
// and tied to no name or address. The empty ID is none.
type ID string

const (
	// KeptGames is how many finished games are kept for a player.
	KeptGames = 200
	// KeptDays is how long they are kept for a player who stays away.
	KeptDays = 400

	idLength   = 26
	idAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
)

// NewID returns an ID that cannot be guessed.
func NewID() ID { return ID(rand.Text()[:idLength]) }

// ParseID returns the ID that a text is, or none.
func ParseID(text string) ID {
	if len(text) != idLength || strings.Trim(text, idAlphabet) != "" {
		return ""
	}
	return ID(text)
}

// Key is what the database knows a player by, so that a copy of it lets nobody act as them.
type Key string

// Key returns the ID's key. The empty ID has the empty key.
func (id ID) Key() Key {
	if id == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(id))
	return Key(hex.EncodeToString(sum[:]))
}

// Listed is a finished game in a player's list.
type Listed struct {
	Finished
	// Link is that of its review.
	Link string
	// Against names who was played, in a game between two people. That has no opponent; at one device it has both names, and no result.
	Against string
	// Blunders is nil until the coach has gone through the game.
	Blunders *int
}
