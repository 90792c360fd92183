package handlers

import (
	"errors"
	"regexp"
	"strconv"

	"dam/internal/handlers/cookies"
	"dam/internal/handlers/view"
	"dam/internal/play"
)

// stamp is what a form says about the game as it stood when the form was drawn.
type stamp struct {
	game   uint64
	moment string
	held   string
	page   uint32
}

func stampOf(g *play.Game, page uint32) stamp {
	return stamp{g.ID, g.Moment(), view.SquareNames(g.Held()), page}
}

func (s stamp) fields() []view.Field {
	return []view.Field{
		{Name: "game", Value: strconv.FormatUint(s.game, 36)},
		{Name: "at", Value: s.moment},
		{Name: "held", Value: s.held},
		{Name: "page", Value: formatPage(s.page)},
	}
}

func formatPage(page uint32) string { return strconv.FormatUint(uint64(page), 36) }

var (
	momentForm = regexp.MustCompile(`^\d+\.\d\.[0-9a-f]+$`)
	heldForm   = regexp.MustCompile(`^([a-h][1-8]-?)*$`)
)

func (v *visit) readStamp() (stamp, error) {
	id, err := strconv.ParseUint(v.field("game"), 36, 64)
	if err != nil {
		return stamp{}, v.badField("game")
	}
	if !momentForm.MatchString(v.field("at")) {
		return stamp{}, v.badField("at")
	}
	if !heldForm.MatchString(v.field("held")) {
		return stamp{}, v.badField("held")
	}
	page, err := v.readPage()
	return stamp{id, v.field("at"), v.field("held"), page}, err
}

func (v *visit) readPage() (uint32, error) {
	page, err := strconv.ParseUint(v.field("page"), 36, 32)
	if err != nil || page == 0 {
		return 0, v.badField("page")
	}
	return uint32(page), nil
}

// freshness is how a form stands to the game in the cookie.
type freshness int

const (
	// current forms show the game as it is.
	current freshness = iota
	// queued forms were sent before the answer to their own page's last request came.
	queued
	// superseded forms are queued behind the start of another game.
	superseded
	// stale forms come from a page that missed what another page did.
	stale
)

func (s stamp) freshness(g *play.Game) freshness {
	now, ownPage := stampOf(g, s.page), s.page == g.Writer
	switch {
	case s == now:
		return current
	case !ownPage:
		return stale
	case s.game != now.game:
		return superseded
	case s.moment == now.moment:
		return current // the page's own earlier taps changed the selection
	default:
		return queued
	}
}

// honours reports whether a form may act on the table's game. If not, and the
// player would wonder why, it tells them.
func (v *visit) honours(form stamp, t *table, isTap bool) bool {
	freshness := form.freshness(t.game)
	switch {
	case errors.Is(t.lost, cookies.ErrMissing):
		v.notify("notice.no-cookie")
	case t.lost != nil: // the player has been told
	case freshness == stale:
		v.notify("notice.stale")
	default:
		return freshness == current || freshness == queued && !isTap
	}
	return false
}

// gameID returns the ID for a game that no cookie holds yet. Looking at a table
// stores nothing, so until the first tap the ID lives in the form.
func (v *visit) gameID() uint64 {
	if form, err := v.readStamp(); err == nil {
		return form.game
	}
	return v.Random()
}
