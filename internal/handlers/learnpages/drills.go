package learnpages

import (
	"net/url"

	"github.com/a-h/templ"

	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/handlers/web"
	"dam/internal/routes"
	"dam/internal/view"
	"dam/internal/view/learnview"
	"dam/templates"
)

// exercise is a task together with its page. Lessons, puzzles and a player's own mistakes each have one.
type exercise interface {
	drill.Task
	// address returns the page's path, and what its query has beside the try. That may change with keep.
	address() (path string, query url.Values)
	// keep stores what a try has come to. It is called after each step, and must count nothing twice.
	keep(r *web.Request, t drill.Try) error
	view(r *web.Request, s learnview.DrillScene) *learnview.Drill
	frame(r *web.Request) view.Frame
}

// opener finds the exercise that a request is about, in a round of its try.
type opener func(r *web.Request, round int) (exercise, error)

// showDrill answers a GET. The address holds the whole try, so any request can be repeated to no harm.
func showDrill(open opener) web.Handler {
	return func(r *web.Request) error {
		at, scene, err := readDrill(r, open, r.Query())
		if err != nil {
			return err
		}
		scene.Notices = r.Query().Notices()
		return answerDrill(r, at, scene)
	}
}

// actOnDrill answers the page's form.
func actOnDrill(open opener) web.Handler {
	return func(r *web.Request) error {
		at, scene, err := readDrill(r, open, r.Form())
		if err != nil {
			return err
		}
		before := scene.Try
		problem := applyToDrill(r, at, &scene.Try)
		notices := web.Explain(problem)
		if problem != nil && notices == nil {
			return problem
		}
		scene.Notices = notices
		if scene.Phase != before.Phase || scene.Slips != before.Slips {
			if err := at.keep(r, scene.Try); err != nil {
				r.Log.WarnContext(r.Context(), "cannot keep a player's progress", "error", err)
				scene.Notices = append(scene.Notices, view.Unsaved)
			}
			scene.Path, scene.Query = at.address()
		}
		return answerDrill(r, at, scene)
	}
}

// readDrill reads the address, with the selection that a form or the address has.
func readDrill(r *web.Request, open opener, selection web.Form) (at exercise, s learnview.DrillScene, err error) {
	if s.Try, err = drill.ParseLink(r.Query().Get("try")); err != nil {
		return nil, s, err
	}
	if at, err = open(r, s.Round); err != nil {
		return nil, s, err
	}
	s.Try = s.On(at)
	s.Path, s.Query = at.address()
	if s.Phase == drill.Solving {
		s.Held, _ = game.Select(s.Line.Position(), selection.Held())
	}
	return at, s, nil
}

func applyToDrill(r *web.Request, at exercise, t *drill.Try) error {
	switch f := r.Form(); drill.Action(f.Get("do")) {
	case "":
		square, err := f.Square()
		if err != nil {
			return err
		}
		return t.Tap(r.Context(), at, square)
	case drill.ShowHint:
		return t.ShowHint(r.Context(), at)
	case drill.Reveal:
		return t.Reveal(r.Context(), at)
	case drill.Retry:
		t.Retry()
		return nil
	case drill.Release:
		t.Held = game.Selection{}
		return nil
	default:
		return f.Bad("do")
	}
}

func answerDrill(r *web.Request, at exercise, s learnview.DrillScene) error {
	address := func() string {
		return routes.Query(s.Path+s.Relative(s.Try), web.NoticeFields(s.Notices), routes.Field("held", s.Held))
	}
	return r.Show(web.Screen{Notices: s.Notices, Address: address, Draw: func(isWhole bool) (templ.Component, error) {
		model := at.view(r, s)
		model.Whole = isWhole
		if !isWhole {
			return templates.Drill(r.Words, model), nil
		}
		frame := at.frame(r)
		frame.Script, frame.Unlisted = "js/drill.js", frame.Unlisted || r.Query().Get("try") != ""
		return templates.DrillPage(frame, model), nil
	}})
}
