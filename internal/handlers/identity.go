package handlers

import (
	"context"
	"strings"
	"time"

	"dam/internal/handlers/cookies"
	"dam/internal/player"
	"dam/internal/review"
	"dam/internal/store"
)

// playerCookie holds the player's ID and the day that it was last renewed. The
// ID is a secret in itself, so it is not signed, and outlives a lost key.
const playerCookie = "dam_player"

// readID takes the ID from its cookie. Opening a page puts off the expiry of both.
func (r *request) readID() {
	id, renewed, _ := strings.Cut(r.jar.Plain(playerCookie), ".")
	// A tap's answer may come late, and must not bring back an ID that another tab has replaced.
	if r.id = player.ParseID(id); r.id == "" || r.wantsFragment() {
		return
	}
	if r.site.store.Seen(r.id.Key()); renewed != r.date() {
		r.setID(r.id)
	}
}

// date is the clock's, also where that is outside the calendar and today never changes.
func (r *request) date() string { return r.site.now().UTC().Format(time.DateOnly) }

// needID returns the player's ID, and makes one if there is none. Call it only when there is something to keep.
func (r *request) needID() player.ID {
	if r.id == "" {
		r.setID(player.NewID())
	}
	return r.id
}

// setID gives the player an ID, or with the empty one takes it away.
func (r *request) setID(id player.ID) {
	if r.id = id; id == "" {
		r.jar.SetPlain(playerCookie, "", -cookies.Lifetime)
		return
	}
	r.jar.SetPlain(playerCookie, string(id)+"."+r.date(), cookies.Lifetime)
	r.site.store.Seen(id.Key())
}

// Count implements [player.Ledger]. A game past the client's limit is counted, but not kept.
func (r *request) Count(ctx context.Context, f player.Report) {
	result := store.Result{Listed: player.Listed{Finished: f.Finished}, Repeat: f.Repeat}
	if r.allowance.keep() {
		result.Player, result.Link = r.needID().Key(), review.Subject{Sheet: f.Sheet, Side: f.Side, Sparring: f.Opponent, Daily: f.Daily}.Link()
	}
	r.site.store.Count(ctx, result)
	r.site.metrics.Game(f.Finished)
}
