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
// "presence", events of that name say who is there, and serve as the heartbeat.
func (h friends) stream(r *request) error {
	id, hub := friendID(r), h.games.Hub
	listener := hub.Listen(id)
	defer listener.Leave()
	g, err := h.games.Look(r.ctx(), id)
	if err != nil {
		return err
	}
	listener.Sit(g.ViewerOf(r.id.Key()))

	told := friend.News{Version: g.Version}
	if seen, err := strconv.Atoi(cmp.Or(r.c.Request().Header.Get("Last-Event-ID"), r.query().get("seen"))); err == nil {
		told.Version = seen
	}
	withPresence := r.query().get("presence") == "1"
	r.c.Response().Header().Set("Content-Type", eventStream)
	r.c.Response().Header().Set("X-Accel-Buffering", "no")
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()

	for isBeat := true; ; {
		news := hub.News(id, r.site.now())
		if text := events(told, news, isBeat, withPresence); text != "" && push(r.c.Response(), text) != nil {
			return nil // the client has gone
		}
		told = news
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

// events returns what takes a client from what it has been told to the news.
func events(told, news friend.News, isBeat, withPresence bool) (text string) {
	if isBeat {
		text = ":\n\n" // the first sends the headers on their way
	}
	if news.Version != told.Version {
		text += fmt.Sprintf("id: %d\ndata: %[1]d\n\n", news.Version)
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
