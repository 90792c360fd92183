package playpages

import (
	"errors"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"dam/internal/fair"
	"dam/internal/game"
	"dam/internal/handlers/web"
	"dam/internal/match"
	"dam/internal/play"
	"dam/internal/routes"
	"dam/internal/view"
	"dam/internal/view/playview"
)

// maxEchoedFEN keeps an address within what a proxy takes. No position needs as much.
const maxEchoedFEN = 500

// answer is an outcome on its way to the page.
type answer struct {
	play.Outcome
	notices []view.Notice
	sent    web.Form
	page    uint32 // the one that asked, or 0
}

// conclude puts a command's problem into words, and answers. A problem that has no words is the server's.
func (h Handlers) conclude(r *web.Request, at place, out play.Outcome, page uint32) error {
	a, problem := answer{Outcome: out, sent: r.Form(), page: page}, out.Problem
	switch {
	case errors.Is(problem, play.ErrNoSuchAction):
		problem = a.sent.Bad("do")
	case a.sent.Get("stale") != "" && isMeantForAnotherBoard(problem):
		problem = play.Stale
	}
	a.notices = web.Explain(problem)
	switch {
	case errors.Is(problem, fair.ErrBusy) && !r.IsScripted():
		a.notices = []view.Notice{view.Busy} // the move is made, and the page has a button that asks for the reply
	case problem != nil && a.notices == nil:
		return problem
	case problem == nil && a.sent.Get("do") == string(play.MakeRoom):
		a.notices = []view.Notice{view.RoomMade} // the tap that raised the question was not played
	}
	return h.answer(r, at, a)
}

// isMeantForAnotherBoard reports whether a tap failed as the rest of a move does when the board has changed.
func isMeantForAnotherBoard(problem error) bool {
	return slices.Contains([]error{game.NoPiece, game.WrongSide, match.NotYourTurn, match.GameOver}, problem)
}

func (h Handlers) answer(r *web.Request, at place, a answer) error {
	return r.Show(web.Screen{
		Notices: a.notices,
		Address: func() string { return r.KeepFullScreen(routes.Query(at.links().Page, a.query(r))) },
		Draw:    func(isWhole bool) (templ.Component, error) { return h.draw(r, at, a, isWhole), nil },
	})
}

// allNotices adds those about cookies that could not be read.
func (a answer) allNotices(r *web.Request) []view.Notice {
	return append(view.Unreadable(r.Player.Cookies.Unreadable()), a.notices...)
}

// query returns what the page should say and ask, and the moment of the game that this goes for. A position that was refused goes back in its field.
func (a answer) query(r *web.Request) url.Values {
	query := web.NoticeFields(a.allNotices(r))
	if a.Question != nil {
		query.Set("ask", string(a.Question.Topic))
	}
	if _, isBadFEN := errors.AsType[*game.FENError](a.Problem); a.Question != nil || isBadFEN && len(a.sent.Get("fen")) <= maxEchoedFEN {
		for _, field := range choiceFields(a.sent) {
			query.Set(field.Name, field.Value)
		}
	}
	if len(query) > 0 {
		query.Set("at", a.Game.Match.Moment())
	}
	return query
}

func (h Handlers) draw(r *web.Request, at place, a answer, isWhole bool) templ.Component {
	if a.page == 0 || isWhole {
		a.page = uint32(h.Random()) | 1
	}
	var stale []view.Field
	if slices.ContainsFunc(a.notices, view.Stale.Is) {
		// The next tap may be meant for the old board: it must find nothing selected, and leave the notice up.
		a.Game.Marks.Selection, stale = game.Selection{}, []view.Field{{Name: "stale", Value: "1"}}
	}
	record := r.Player.Record() // before the notices, which tell if it cannot be read
	model := playview.New(r.Words, a.Game, at.links(), record, a.allNotices(r))
	model.Action, model.Whole = r.KeepFullScreen(model.Links.Page), isWhole
	model.Fields, model.PageName = slices.Concat(stampFields(a.Game, a.page), stale, model.Fields), formatPage(a.page)
	if a.Question != nil {
		model.Question = playview.NewQuestion(r.Words, a.Question)
		if a.Question.Yes == play.Replace {
			model.Question.Fields = choiceFields(a.sent)
		}
	}
	fragment := at.fragment(r, a.Game, model)
	if !isWhole {
		return fragment
	}
	return at.page(r, model, fragment)
}

// gameFrame returns the frame of a page with a game.
func gameFrame(r *web.Request, name string, args ...any) view.Frame {
	frame := r.Frame(name, args...)
	frame.Script, frame.Full = "js/game.js", r.IsFullScreen()
	return frame
}
