// Package fair shares scarce work out: between addresses, and then between the players at one.
//
// Anyone can pass for many players, so an address counts for a school class at most. That
// matters only while others wait: an address that is alone can have the whole machine.
package fair

import (
	"context"
	"errors"
	"net/netip"
)

// ErrBusy reports that too much work is waiting already.
var ErrBusy = errors.New("fair: too much work is waiting")

// Asker is who wants some work done.
type Asker struct {
	// Address is the zero value where clients have no limits.
	Address netip.Addr
	// Player is empty for someone who has nothing stored. Each of their requests then counts as a player.
	Player string
}

type askerKey struct{}

// With returns a context whose work is done for an asker.
func With(ctx context.Context, a Asker) context.Context { return context.WithValue(ctx, askerKey{}, a) }

// From returns the asker of a context, or else the zero one.
func From(ctx context.Context) Asker {
	a, _ := ctx.Value(askerKey{}).(Asker)
	return a
}

// Class is the most players that one address counts for.
const Class = 30

// MayJoin reports whether an asker, whose address has so many waiting, may take one of a queue's free places.
// An address must leave three free places for each of its own. So one alone gets a quarter of the queue, and there is always room for a newcomer.
func (a Asker) MayJoin(waiting, free int) bool {
	return free > 0 && (!a.Address.IsValid() || 3*waiting < free)
}
