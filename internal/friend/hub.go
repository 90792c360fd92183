package friend

import (
	"sync"
	"time"
)

// glanceLasts is how long someone counts as there after a page load. A page without a script loads itself more often.
const glanceLasts = 15 * time.Second

// Hub tells those who follow a game that it has changed, and who is there. It
// holds nothing that matters: whoever misses its news finds them in the database.
// It is safe for concurrent use.
type Hub struct {
	closed chan struct{}
	close  func()

	mu    sync.Mutex
	rooms map[ID]*room
	// arrivals is who the other instances have not been told of. It is nil until [Hub.Bulletins] shows that there are any.
	arrivals map[ID][2]bool
}

// room lasts as long as anyone listens or polls.
type room struct {
	Course
	listeners map[*Listener]Viewer
	glanced   [2]time.Time // by role
	polled    *time.Timer  // runs while anyone polls
}

// NewHub returns one that nobody listens to.
func NewHub() *Hub {
	h := &Hub{closed: make(chan struct{}), rooms: map[ID]*room{}}
	h.close = sync.OnceFunc(func() { close(h.closed) })
	return h
}

// Close tells all listeners, also later ones, to stop.
func (h *Hub) Close() { h.close() }

// Closed returns a channel that [Hub.Close] closes.
func (h *Hub) Closed() <-chan struct{} { return h.closed }

// Listener follows one game. A slow one holds up nobody, and gets only the latest news.
type Listener struct {
	// Wake has a value when there may be news.
	Wake chan struct{}
	hub  *Hub
	game ID
}

// Listen begins to follow a game, as a watcher. Call it before loading the game, so that no change falls between.
func (h *Hub) Listen(id ID) *Listener {
	l := &Listener{make(chan struct{}, 1), h, id}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.open(id).listeners[l] = Viewer{}
	return l
}

// Poll has the hub know for a while who is at a game, for someone who asks again and again instead of listening.
func (h *Hub) Poll(id ID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.open(id)
	if r.polled != nil {
		r.polled.Reset(glanceLasts)
		return
	}
	r.polled = time.AfterFunc(glanceLasts, func() {
		h.inRoom(id, func(r *room) {
			r.polled = nil
			h.closeIfEmpty(id)
		})
	})
}

// open and closeIfEmpty need the lock held.
func (h *Hub) open(id ID) *room {
	if h.rooms[id] == nil {
		h.rooms[id] = &room{listeners: map[*Listener]Viewer{}}
	}
	return h.rooms[id]
}

func (h *Hub) closeIfEmpty(id ID) {
	if r := h.rooms[id]; len(r.listeners) == 0 && r.polled == nil {
		delete(h.rooms, id)
	}
}

// Sit says who the listener is.
func (l *Listener) Sit(v Viewer) {
	l.hub.inRoom(l.game, func(r *room) {
		r.listeners[l] = v
		l.hub.announce(l.game, r.seated())
		r.wake()
	})
}

// Leave ends the listening.
func (l *Listener) Leave() {
	l.hub.inRoom(l.game, func(r *room) {
		delete(r.listeners, l)
		l.hub.closeIfEmpty(l.game)
		r.wake()
	})
}

// News is what is known of a game that someone listens to.
type News struct {
	Course
	There [2]bool // by role
}

// Course is how a game's version has gone. It can go back, if the database is restored or fails over.
type Course struct {
	Version int
	// Setbacks counts the times that the database has had an earlier version than was told.
	Setbacks int
	// Doubts counts the times that another instance has told of one. That may only be late news, so it takes a [Service.Look].
	Doubts int
}

// News returns the latest of a game.
func (h *Hub) News(id ID, now time.Time) (news News) {
	h.inRoom(id, func(r *room) {
		news = News{r.Course, r.seated()}
		for role, at := range r.glanced {
			news.There[role] = news.There[role] || now.Sub(at) < glanceLasts
		}
	})
	return news
}

// Glance notes that a person has loaded the game's page.
func (h *Hub) Glance(id ID, role Role, now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.announce(id, [2]bool{Host: role == Host, Guest: role == Guest})
	if r := h.rooms[id]; r != nil {
		r.glanced[role] = now
		r.wake()
	}
}

func (h *Hub) publish(id ID, version int) { h.inRoom(id, func(r *room) { r.advance(version) }) }

// confirm takes the version that the database had some time after there was such news. No version is told before it is
// stored, so a lower one has gone back. A higher one is no news either, unless a save that seemed to fail did not.
func (h *Hub) confirm(id ID, before News, version int) {
	h.inRoom(id, func(r *room) {
		if version < before.Version && r.Setbacks == before.Setbacks {
			r.Version, r.Setbacks = version, r.Setbacks+1
			r.wake()
		}
		r.advance(version)
	})
}

func (h *Hub) inRoom(id ID, do func(*room)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[id]; r != nil {
		do(r)
	}
}

// seated returns which of the two people listen on this instance.
func (r *room) seated() (there [2]bool) {
	for _, v := range r.listeners {
		there[v.Role] = there[v.Role] || v.Seated
	}
	return there
}

func (r *room) advance(version int) {
	if version > r.Version {
		r.Version = version
		r.wake()
	}
}

func (r *room) wake() {
	for l := range r.listeners {
		select {
		case l.Wake <- struct{}{}:
		default:
		}
	}
}
