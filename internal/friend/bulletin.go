package friend

import (
	"maps"
	"slices"
	"time"
)

// Bulletin is news of a game for the hubs of other instances: its version, or who is there, by role.
type Bulletin struct {
	Game    ID      `json:"game"`
	Version int     `json:"version,omitzero"`
	There   [2]bool `json:"there,omitzero"`
}

// Followed lists the games that anyone listens to.
func (h *Hub) Followed() []ID {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(h.rooms))
}

// Bulletins returns who has come since the last call, or everyone who is here. Being there wears off, so that must be said again and again.
func (h *Hub) Bulletins(everyone bool) (all []Bulletin) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.arrivals == nil {
		h.arrivals = map[ID][2]bool{}
	}
	if everyone {
		for id, r := range h.rooms {
			h.announce(id, r.seated())
		}
	}
	for id, there := range h.arrivals {
		all = append(all, Bulletin{Game: id, There: there})
	}
	clear(h.arrivals)
	return all
}

// Hear takes another instance's news. Someone who has just come there is told who is here.
func (h *Hub) Hear(b Bulletin, now time.Time) {
	h.inRoom(b.Game, func(r *room) {
		r.advance(b.Version)
		if 0 < b.Version && b.Version < r.Version {
			r.Doubts++
			r.wake()
		}
		for role, isThere := range b.There {
			if isThere && now.Sub(r.glanced[role]) >= glanceLasts {
				h.announce(b.Game, r.seated())
				r.wake()
			}
			if isThere {
				r.glanced[role] = now
			}
		}
	})
}

// announce needs the lock held.
func (h *Hub) announce(id ID, there [2]bool) {
	if h.arrivals != nil && there != [2]bool{} {
		h.arrivals[id] = [2]bool{Host: there[Host] || h.arrivals[id][Host], Guest: there[Guest] || h.arrivals[id][Guest]}
	}
}
