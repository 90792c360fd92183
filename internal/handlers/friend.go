package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"dam/internal/calendar"
	"dam/internal/friend"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/pdn"
	"dam/internal/play"
	"dam/internal/player"
	"dam/internal/review"
	"dam/templates"
)

// friends is "Spil med en ven".
type friends struct{ games *friend.Service }

func friendReviewLink(sheet match.Sheet, side game.Side) string {
	return review.Subject{Sheet: sheet, Side: side, Sparring: opponent.Default}.Link()
}

// goingGames returns the player's unfinished games with friends, as far as the database will give them.
func goingGames(r *request) []*friend.Game {
	if r.id == "" {
		return nil
	}
	games, err := r.site.friends.Going(r.ctx(), r.id.Key())
	r.didRead(err)
	return games
}

func friendID(r *request) friend.ID {
	r.keepUnlisted()
	return friend.ID(strings.TrimRight(r.c.Param("id"), ".,!?)")) // the end of the sentence that it was sent in
}

// show answers a GET, which takes no seat. Without the script, the address holds the selection.
func (h friends) show(r *request) error {
	g, err := h.games.Look(r.ctx(), friendID(r))
	if err != nil {
		return err
	}
	if g.ViewerOf(r.id.Key()).Seated && g.PassOf(r.id) == "" {
		if changed, err := h.games.GivePass(r.ctx(), g.ID, r.id); err == nil { // or else the page does without its private link
			g = changed
		}
	}
	query := r.query()
	settled, _ := strconv.Atoi(query.get("at"))
	var notices []view.Notice
	if settled == g.Settled {
		notices = query.notices()
	}
	out := g.Show(r.id.Key(), settled, query.held(), play.Topic(query.get("ask")))
	if out.Seated {
		h.games.Hub.Glance(g.ID, out.Role, r.site.now())
	}
	return h.draw(r, http.StatusOK, out, notices)
}

// act answers the game's form.
func (h friends) act(r *request) error {
	cmd, unread := r.form().friendCommand()
	if cmd.Action = r.askingFirst(cmd.Action); unread != nil {
		cmd = friend.Command{Action: play.Cancel}
	}
	if cmd.Action == friend.Rematch {
		if err := r.allowance.invite(); err != nil {
			return err
		}
	}
	id := r.id
	if cmd.Action == friend.Join {
		id = cmp.Or(id, player.NewID())
	}
	out, err := h.games.Act(r.ctx(), friendID(r), id, cmd)
	switch {
	case errors.Is(err, friend.ErrNoSuchGame) && r.wantsFragment():
		return r.redirect(view.FriendURL(friendID(r))) // which says why
	case err != nil:
		return err
	case cmd.Action == friend.Join && out.Seated:
		return h.welcome(r, id, out)
	case out.OnlySelected && r.showsSelection():
		return r.acknowledge()
	default:
		out.Problem = cmp.Or(unread, out.Problem)
		return h.conclude(r, out)
	}
}

// welcome sends a guest to a new page, whose stream says that they are there. A new
// player goes by way of the private link, and stops there if their browser keeps no cookie.
func (friends) welcome(r *request, id player.ID, out friend.Outcome) error {
	if r.id != "" {
		return r.redirect(view.FriendURL(out.Game.ID))
	}
	r.setID(id)
	return r.redirect(view.SeatURL(out.Game.ID, out.Game.PassOf(id)))
}

// conclude answers a POST, in the same ways as for a game against the computer.
func (h friends) conclude(r *request, out friend.Outcome) error {
	status, notices := noticeOf(out.Problem)
	if r.wantsFragment() || status != http.StatusOK && !r.isNavigation() {
		return h.draw(r, status, out, notices)
	}
	query := saying(notices)
	for name, value := range map[string]string{"held": out.Held.String(), "ask": string(out.Asks)} {
		if value != "" {
			query.Set(name, value)
		}
	}
	if len(query) > 0 {
		query.Set("at", strconv.Itoa(out.Game.Settled))
	}
	return r.redirect(r.keepingFullScreen(view.FriendURL(out.Game.ID), query))
}

func (h friends) draw(r *request, status int, out friend.Outcome, notices []view.Notice) error {
	model, extra := view.NewFriendGame(r.words, view.FriendScene{
		Outcome: out, Notices: notices, There: h.games.Hub.News(out.Game.ID, r.site.now()).There, Origin: r.origin(), Pass: out.Game.PassOf(r.id),
	})
	model.Action, model.Whole = r.keepingFullScreen(model.Links.Page, url.Values{}), !r.wantsFragment()
	model.Fields = friendFields(out)
	if extra.Join != nil {
		// A refresh must not change the pass of a join whose answer was lost.
		extra.Join.Pass = cmp.Or(r.form().get("pass"), string(friend.NewPass()))
	}
	fragment := templates.FriendGame(r.words, model, extra)
	if r.wantsFragment() {
		return r.fragment(status, "game", fragment)
	}
	frame := gameFrame(r, model, "friend")
	frame.Title, frame.Script, frame.Unlisted, frame.Refresh = extra.Title, "js/friend.js", true, extra.Refresh
	return r.render(status, templates.FriendPage(frame, model, fragment))
}

// toReview leads to the review of the viewer's side, but not during the game: that would be a Tip.
func (h friends) toReview(r *request) error {
	g, err := h.games.Look(r.ctx(), friendID(r))
	switch {
	case err != nil:
		return err
	case !g.Match.IsOver():
		return r.redirect(view.FriendURL(g.ID))
	default:
		return r.redirect(view.ReviewURLOf(friendReviewLink(g.Sheet(), view.NearSide(g, g.ViewerOf(r.id.Key())))))
	}
}

func (h friends) export(r *request) error {
	g, err := h.games.Look(r.ctx(), friendID(r))
	if err != nil {
		return err
	}
	return export(r, g.Sheet(), calendar.Today(g.SettledAt).Date().Format(pdn.DateLayout))
}
