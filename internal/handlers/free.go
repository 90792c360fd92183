package handlers

import (
	"github.com/a-h/templ"

	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/templates"
)

// freeGame is the game on the front page.
type freeGame struct{ games games }

func (h freeGame) open(r *request) (place, error) {
	return freePlace{h.table(r)}, nil
}

func (h freeGame) table(r *request) play.Free {
	return play.Free{Player: r.player, Today: r.today, Random: h.games.random}
}

// startNew answers POST /new, which needs no stamp: it means the same whatever game the cookie holds.
func (h freeGame) startNew(r *request) (err error) {
	cmd := play.Command{Action: play.NewGame}
	if r.form().get("confirm") == "1" {
		cmd.Action = play.Replace
	}
	cmd.Page, _ = r.form().page() // only the front page's own form has one
	cmd.Choice, err = r.form().choice()
	return h.games.run(r, h.open, cmd, err)
}

func (h freeGame) export(r *request) error {
	_, loaded, err := h.games.look(r, h.open)
	if err != nil {
		return err
	}
	return export(r, loaded.Game.Match.Sheet(), r.today.Date().Format("2006.01.02"))
}

type freePlace struct{ play.Free }

func (freePlace) url() string { return "/" }

func (freePlace) fragment(r *request, _ *play.Game, model *view.Game) templ.Component {
	return templates.Game(r.words, model)
}

func (freePlace) page(r *request, model *view.Game, fragment templ.Component) templ.Component {
	return templates.FrontPage(gameFrame(r, model, "play"), model, fragment)
}
