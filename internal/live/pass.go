package live

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"

	"dam/internal/player"
)

// maxLocks is how many passes open one seat. Past it the oldest goes, but never the first two, which are the first browser's.
const maxLocks = 16

// Pass is the secret in a seat's private link.
type Pass string

// NewPass returns one that cannot be guessed.
func NewPass() Pass { return Pass(player.NewID()) }

// IsWellFormed reports whether the pass could have come from [NewPass].
func (p Pass) IsWellFormed() bool { return player.ParseID(string(p)) != "" }

// For returns another pass, which is the same for the same purpose and gives away neither.
func (p Pass) For(purpose string) Pass { return Pass(digest(string(p) + " " + purpose)) }

// lock is what a game keeps of a pass, so that a copy of the database gives nobody a seat.
type lock string

func (p Pass) lock() lock { return lock(digest("lock " + string(p))) }

// digest returns a secret that follows from a text and does not give it away.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:16])
}

// SeatFor returns the seat that a pass gives.
func (g *Game) SeatFor(pass Pass) (Role, bool) {
	return g.find(func(p Person) bool { return slices.Contains(p.locks, pass.lock()) })
}

// PassOf returns the pass for a browser's private link, or none if it has no seat or the seat has no
// lock for the pass yet. The pass is derived from the browser's ID, which the database does not have.
func (g *Game) PassOf(who player.ID) Pass {
	if role, seated := g.seatOf(who.Key()); seated {
		if pass := g.ownPass(who, role); slices.Contains(g.People[role].locks, pass.lock()) {
			return pass
		}
	}
	return ""
}

func (g *Game) ownPass(who player.ID, role Role) Pass {
	return Pass(digest(fmt.Sprintf("pass %s %s %d", who, g.ID, role)))
}

// fitLock gives a browser's seat the lock for that browser's own pass, and reports whether it lacked it.
func (g *Game) fitLock(who player.ID) bool {
	role, seated := g.seatOf(who.Key())
	if !seated || g.PassOf(who) != "" {
		return false
	}
	person := &g.People[role]
	person.locks = append(person.locks, g.ownPass(who, role).lock())
	if len(person.locks) > maxLocks {
		person.locks = slices.Delete(person.locks, 2, 3)
	}
	return true
}
