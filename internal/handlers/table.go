package handlers

import (
	"net/http"
	"path"

	"dam/internal/handlers/view"
	"dam/internal/play"
)

// table is a game together with the place where it is played and kept.
type table struct {
	url   string
	frame view.Frame
	game  *play.Game
	// lost is why the game's cookie could not be read, if the game is new for that reason.
	lost error
	// keep writes the game to its cookie.
	keep func()
	// count takes the game's first result. Practice has none.
	count func(play.Result)
	// moved, if set, is called when the player has made a move.
	moved func() error
	// actions are those that only this table has.
	actions map[string]action
	// obstacle must be answered with yes before the game can be kept.
	obstacle *view.Question
	// decorate adds what only this table shows.
	decorate func(*view.Game)

	page     uint32 // the page that the answer is for
	question *view.Question
}

// opener finds the table that a request is about.
type opener func(*visit) (*table, error)

// freeTable is the game on the front page.
func freeTable(v *visit) (*table, error) {
	t := &table{url: "/", frame: v.frame("play"), actions: freeActions}
	t.keep = func() { v.jar.Set(gameCookie, t.game.Encode(play.MaxGameBytes)) }
	t.count = func(result play.Result) {
		if v.loadRecord().Add(t.game, result) {
			v.count(t.game, result, nil)
		}
	}
	if t.game, t.lost = load(v, gameCookie, play.DecodeGame); t.lost != nil {
		t.game = play.New(v.Random(), v.Random(), play.Settings{})
		t.keep()
	}
	return t, nil
}

// showGame answers a GET, which changes no game.
func showGame(open opener) func(*visit) error {
	return func(v *visit) error {
		t, err := open(v)
		if err != nil {
			return err
		}
		return v.show(t, http.StatusOK)
	}
}

// answer ends a POST. Without HTMX it redirects, unless there is something to
// say that the next page would not know.
func (v *visit) answer(t *table, status int) error {
	if !v.wantsFragment() && len(v.notices) == 0 && t.question == nil {
		return v.redirect(t.url)
	}
	return v.show(t, status)
}

// show renders the game, as a fragment for HTMX or else as a new page.
func (v *visit) show(t *table, status int) error {
	if t.page == 0 || !v.wantsFragment() {
		t.page = uint32(v.Random()) | 1
	}
	record := v.loadRecord()
	model := view.NewGame(v.words, t.game, record, v.notices)
	model.URL, model.ReviewURL, model.Question = t.url, path.Join(t.url, "review"), t.question
	model.Fields = stampOf(t.game, t.page).fields()
	if t.decorate != nil {
		t.decorate(model)
	}
	if v.wantsFragment() {
		return v.fragment(status, "game", model)
	}
	t.frame.Script = "js/game.js"
	if v.c.Request().Method == http.MethodPost {
		t.frame.Address.Path = t.url
	}
	return v.render(status, "game-page", view.GamePage{Frame: t.frame, Settings: model.Settings, Game: model, Page: formatPage(t.page)})
}
