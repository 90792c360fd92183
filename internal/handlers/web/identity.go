package web

import (
	"context"
	"strings"
	"time"

	"dam/internal/handlers/cookies"
	"dam/internal/handlers/limits"
	"dam/internal/player"
)

// idCookie holds the player's ID and the date that it was last renewed. The
// ID is a secret in itself, so it is not signed, and outlives a lost key.
const idCookie = "dam_player"

// Players is where visits and finished games are reported.
type Players interface {
	// Seen puts off a player's expiry.
	Seen(player.Key)
	// Count adds a game to the totals, and to the list of the player with the key, unless that is empty.
	Count(context.Context, player.Key, player.Report)
}

// Identity is the ID under which the database keeps a player's things.
type Identity struct {
	jar     *cookies.Jar
	players Players
	now     time.Time

	id      player.ID
	renewed string
}

// ID is empty until there is something to keep.
func (i *Identity) ID() player.ID { return i.id }

// Key returns the ID's key.
func (i *Identity) Key() player.Key { return i.id.Key() }

// EnsureKey returns the key, and makes an ID if there is none. Call it only when there is something to keep.
func (i *Identity) EnsureKey() player.Key {
	if i.id == "" {
		i.Set(player.NewID())
	}
	return i.Key()
}

// Set gives the browser an ID, or with the empty one takes it away.
func (i *Identity) Set(id player.ID) {
	i.id = id
	if id == "" {
		i.jar.SetPlain(idCookie, "", -cookies.Lifetime)
		return
	}
	i.jar.SetPlain(idCookie, string(id)+"."+i.date(), cookies.Lifetime)
	i.players.Seen(id.Key())
}

func (i *Identity) read() {
	id, renewed, _ := strings.Cut(i.jar.Plain(idCookie), ".")
	i.id, i.renewed = player.ParseID(id), renewed
}

// renew puts off the expiry of the player, and once a day that of the cookie.
func (i *Identity) renew() {
	switch {
	case i.id == "":
	case i.renewed != i.date():
		i.Set(i.id)
	default:
		i.players.Seen(i.Key())
	}
}

// date goes by the clock, since the calendar's day stands still outside its range.
func (i *Identity) date() string { return i.now.UTC().Format(time.DateOnly) }

// ledger is a request's [player.Ledger]. A game past the client's limit is counted, but not listed.
type ledger struct {
	identity *Identity
	client   *limits.Client
}

func (l ledger) Count(ctx context.Context, report player.Report) {
	var key player.Key
	if l.client.AllowResult(l.identity.now) {
		key = l.identity.EnsureKey()
	}
	l.identity.players.Count(ctx, key, report)
}
