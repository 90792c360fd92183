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

// room lasts as long as anyone listens.
type room struct {
	version   int
	listeners map[*Listener]Viewer
	glanced   [2]time.Time // by role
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
	if h.rooms[id] == nil {
		h.rooms[id] = &room{listeners: map[*Listener]Viewer{}}
	}
	h.rooms[id].listeners[l] = Viewer{}
	return l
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
		if delete(r.listeners, l); len(r.listeners) == 0 {
			delete(l.hub.rooms, l.game)
		}
		r.wake()
	})
}

// News is what is known of a game that someone listens to.
type News struct {
	Version int
	There   [2]bool // by role
}

// News returns the latest of a game.
func (h *Hub) News(id ID, now time.Time) (news News) {
	h.inRoom(id, func(r *room) {
		news = News{r.version, r.seated()}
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

func (h *Hub) publish(id ID, version int) {
	h.inRoom(id, func(r *room) {
		if version > r.version {
			r.version = version
			r.wake()
		}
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

func (r *room) wake() {
	for l := range r.listeners {
		select {
		case l.Wake <- struct{}{}:
		default:
		}
	}
}
