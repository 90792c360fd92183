package friendpages

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"dam/internal/friend"
	"dam/internal/handlers/web"
)

const (
	// heartbeat is well within what a proxy lets a connection be idle, and what the script waits for.
	heartbeat = 15 * time.Second
	// writeTimeout ends a stream that nobody reads.
	writeTimeout = 10 * time.Second
)

// stream sends an event with the game's version whenever that changes. A client
// that names the version it has seen gets one at once if it has missed any. With
// "presence", events of that name say who is there, and serve as the heartbeat,
// and a "setback" says that a version which the client has seen may now be another game.
func (h Handlers) stream(r *web.Request) error {
	id, hub := gameID(r), h.Games.Hub
	listener := hub.Listen(id)
	defer listener.Leave()
	g, err := h.Games.Look(r.Context(), id)
	if err != nil {
		return err
	}
	listener.Sit(g.ViewerOf(r.Identity.Key()))

	told := hub.News(id, h.Games.Now())
	told.Version = g.Version
	if seen, err := strconv.Atoi(cmp.Or(r.HTTP().Header.Get("Last-Event-ID"), r.Query().Get("seen"))); err == nil {
		told.Version = seen
	}
	withPresence := r.Query().Get("presence") == "1"
	r.Response().Header().Set("Content-Type", "text/event-stream")
	r.Response().Header().Set("X-Accel-Buffering", "no")
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()

	for isFirst, isBeat := true, true; ; isFirst = false {
		news := hub.News(id, h.Games.Now())
		if text := events(told, news, isBeat, withPresence); text != "" && push(r.Response(), text) != nil {
			return nil // the client has gone
		}
		isInDoubt := news.Doubts != told.Doubts || isBeat && !isFirst
		// The database has the last word, and the hub wakes the listeners if that is news.
		told = news
		if isInDoubt && h.isGone(r) {
			return nil
		}
		select {
		case <-listener.Wake:
			isBeat = false
		case <-beats.C:
			isBeat = true
		case <-r.Context().Done():
			return nil
		case <-hub.Closed():
			return nil
		}
	}
}

func (h Handlers) isGone(r *web.Request) bool {
	_, err := h.look(r)
	return errors.Is(err, friend.ErrNoSuchGame)
}

// poll tells a page what a stream would. It sets no cookie, since it may come late.
func (h Handlers) poll(r *web.Request) error {
	g, err := h.look(r)
	if err != nil {
		return err
	}
	there := h.Games.Hub.News(g.ID, r.Now).There
	if viewer := g.ViewerOf(r.Identity.Key()); viewer.Seated {
		h.Games.Hub.Poll(g.ID)
		h.Games.Hub.Glance(g.ID, viewer.Role, r.Now)
	}
	r.Response().Header().Set("Content-Type", "application/json")
	return json.NewEncoder(r.Response()).Encode(map[string]any{"checksum": checksumOf(g), "there": there})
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
	if err := control.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	if _, err := io.WriteString(w, text); err != nil {
		return err
	}
	// Over HTTP/2, a deadline that is left standing would end an idle stream.
	return errors.Join(control.Flush(), control.SetWriteDeadline(time.Time{}))
}
