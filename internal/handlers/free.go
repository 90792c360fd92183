package handlers

import (
	"cmp"

	"github.com/a-h/templ"

	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/opponent"
	"dam/internal/pdn"
	"dam/internal/play"
	"dam/internal/review"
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
	return export(r, loaded.Game.Match.Sheet(), r.today.Date().Format(pdn.DateLayout))
}

type freePlace struct{ play.Free }

func (freePlace) links() view.Links { return view.Links{Page: "/", Review: "/review"} }

func (freePlace) subject(g *play.Game) review.Subject { return review.Of(g) }

func (freePlace) fragment(r *request, _ *play.Game, model *view.Game) templ.Component {
	model.Chip.Note, model.Chip.URL = r.words.T("action.new"), view.NewGameURL
	return templates.Game(r.words, model)
}

// page opens the new-game sheet if the address asks for it or presets it. That changes no game.
func (p freePlace) page(r *request, model *view.Game, fragment templ.Component) templ.Component {
	preset := r.query()
	sheet := view.Sheet{Settings: play.UsualSettings(p.Player), FEN: preset.get("fen")}
	sheet.Open = preset.get("ask") == "" && (preset.get("sheet") != "" || preset.choiceFields() != nil)
	err := cmp.Or(
		optional(preset, "variant", game.ParseVariant, &sheet.Variant),
		optional(preset, "level", opponent.Parse, &sheet.Opponent),
		optional(preset, "side", game.ParseSide, &sheet.Side),
		optional(preset, "opening", parseOpening, &sheet.Drawn),
		optional(preset, "careful", parseSwitch, &sheet.Careful),
	)
	if notice, refused := view.Explain(err); refused {
		sheet.Problem = notice.In(r.words)
	} else if sheet.Open && model.Status.IsNotice {
		sheet.Problem = model.Status.Detail
	}
	if r.id == "" && r.player.Record().Tallies.Games() == 0 {
		model.Aside = &view.Link{URL: view.LearnURL, Text: r.words.T("learn.new")}
	}
	model.Reminder = view.NewReminder(r.words, goingGames(r), r.id.Key(), r.site.now())
	return templates.FrontPage(gameFrame(r, model, "play"), model, sheet, fragment)
}
