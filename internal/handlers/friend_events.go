package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"dam/internal/friend"
)

const (
	eventStream = "text/event-stream"
	// heartbeat is well within what a proxy lets a connection be idle, and what the script waits for.
	heartbeat = 15 * time.Second
	// writePatience ends a stream that nobody reads.
	writePatience = 10 * time.Second
)

// stream sends an event with the game's version whenever that changes. A client
// that names the version it has seen gets one at once if it has missed any. With
// "presence", events of that name say who is there, and serve as the heartbeat,
// and a "setback" says that a version which the client has seen may now be another game.
func (h friends) stream(r *request) error {
	id, hub := friendID(r), h.games.Hub
	listener := hub.Listen(id)
	defer listener.Leave()
	g, err := h.games.Look(r.ctx(), id)
	if err != nil {
		return err
	}
	listener.Sit(g.ViewerOf(r.id.Key()))

	told := hub.News(id, r.site.now())
	told.Version = g.Version
	if seen, err := strconv.Atoi(cmp.Or(r.c.Request().Header.Get("Last-Event-ID"), r.query().get("seen"))); err == nil {
		told.Version = seen
	}
	withPresence := r.query().get("presence") == "1"
	r.c.Response().Header().Set("Content-Type", eventStream)
	r.c.Response().Header().Set("X-Accel-Buffering", "no")
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()

	for isFirst, isBeat := true, true; ; isFirst = false {
		news := hub.News(id, r.site.now())
		if text := events(told, news, isBeat, withPresence); text != "" && push(r.c.Response(), text) != nil {
			return nil // the client has gone
		}
		isInDoubt := news.Doubts != told.Doubts || isBeat && !isFirst
		// The database has the last word, and the hub wakes the listeners if that is news.
		if told = news; isInDoubt && h.isGone(r) {
			return nil
		}
		select {
		case <-listener.Wake:
			isBeat = false
		case <-beats.C:
			isBeat = true
		case <-r.ctx().Done():
			return nil
		case <-hub.Closed():
			return nil
		}
	}
}

func (h friends) isGone(r *request) bool {
	_, err := h.games.Look(r.ctx(), friendID(r))
	return errors.Is(err, friend.ErrNoSuchGame)
}

// poll tells a page what a stream would. It sets no cookie, since it may come late.
func (h friends) poll(r *request) error {
	g, err := h.games.Look(r.ctx(), friendID(r))
	if err != nil {
		return err
	}
	there := h.games.Hub.News(g.ID, r.site.now()).There
	if viewer := g.ViewerOf(r.id.Key()); viewer.Seated {
		h.games.Hub.Poll(g.ID)
		h.games.Hub.Glance(g.ID, viewer.Role, r.site.now())
	}
	return r.c.JSON(http.StatusOK, map[string]any{"checksum": checksumOf(g), "there": there})
}

// events returns what takes a client from what it has been told to the news.
func events(told, news friend.News, isBeat, withPresence bool) (text string) {
	if isBeat {
		text = ":\n\n" // the first sends the headers on their way
	}
	isSetback := news.Setbacks != told.Setbacks
	if news.Version != told.Version || isSetback {
		text += fmt.Sprintf("id: %d\ndata: %[1]d\n\n", news.Version)
	}
	if withPresence && isSetback {
		text += "event: setback\ndata: true\n\n"
	}
	if withPresence && (isBeat || news.There != told.There) {
		text += fmt.Sprintf("event: presence\ndata: [%t,%t]\n\n", news.There[friend.Host], news.There[friend.Guest])
	}
	return text
}

// push writes past the server's own time limits, which are for answers that end.
func push(w http.ResponseWriter, text string) error {
	control := http.NewResponseController(w)
	if err := control.SetWriteDeadline(time.Now().Add(writePatience)); err != nil {
		return err
	}
	if _, err := io.WriteString(w, text); err != nil {
		return err
	}
	// Over HTTP/2, a deadline that is left standing would end an idle stream.
	return errors.Join(control.Flush(), control.SetWriteDeadline(time.Time{}))
}
