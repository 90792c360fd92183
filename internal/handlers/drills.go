package handlers

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/internal/player"
	"dam/templates"
)

// exercise is a task together with its page. Lessons, puzzles and a player's own mistakes each have one.
type exercise interface {
	drill.Task
	// address returns the page's path, and what its query has beside the try. That may change with keep.
	address() (path string, query url.Values)
	// keep stores what a try has come to. It is called after each step, and must count nothing twice.
	keep(r *request, t drill.Try) error
	view(r *request, s view.DrillScene) *view.Drill
	frame(r *request) view.Frame
}

// setter finds the exercise that a request is about, in a round of its try.
type setter func(r *request, round int) (exercise, error)

// showDrill answers a GET. The address holds the whole try, so any request can be repeated to no harm.
func showDrill(set setter) handler {
	return func(r *request) error {
		at, scene, err := drillIn(r, set, r.query())
		if err != nil {
			return err
		}
		scene.Notices = r.query().notices()
		return drawDrill(r, http.StatusOK, at, scene)
	}
}

// actOnDrill answers the page's form.
func actOnDrill(set setter) handler {
	return func(r *request) error {
		at, scene, err := drillIn(r, set, r.form())
		if err != nil {
			return err
		}
		before := scene.Try
		problem := applyToDrill(r, at, &scene.Try)
		status, notices := noticeOf(problem)
		if problem != nil && notices == nil {
			return problem
		}
		if scene.Notices = notices; scene.Phase != before.Phase || scene.Slips != before.Slips {
			if err := at.keep(r, scene.Try); err != nil {
				r.site.log.WarnContext(r.ctx(), "cannot keep a player's progress", "error", err)
				scene.Notices = append(scene.Notices, view.Unsaved)
			}
			scene.Path, scene.Query = at.address()
		}
		if r.wantsFragment() || status != http.StatusOK && !r.isNavigation() {
			return drawDrill(r, status, at, scene)
		}
		return r.redirect(holding(scene.Path+scene.Relative(scene.Try), saying(scene.Notices), scene.Held))
	}
}

// drillIn reads the address, with the selection that a form or the address has.
func drillIn(r *request, set setter, selection form) (at exercise, s view.DrillScene, err error) {
	if s.Try, err = drill.ParseLink(r.query().get("try")); err != nil {
		return nil, s, err
	}
	if at, err = set(r, s.Round); err != nil {
		return nil, s, err
	}
	s.Try = s.On(at)
	s.Path, s.Query = at.address()
	if s.Phase == drill.Solving {
		s.Held, _ = play.Select(s.Line.Position(), selection.held())
	}
	return at, s, nil
}

func applyToDrill(r *request, at exercise, t *drill.Try) error {
	switch f := r.form(); play.Action(f.get("do")) {
	case play.Tap:
		square, err := f.square()
		if square == nil {
			return cmp.Or[error](err, game.NotDarkSquare)
		}
		return t.Tap(r.ctx(), at, *square)
	case play.ShowHint:
		return t.ShowHint(r.ctx(), at)
	case view.Reveal:
		return t.Reveal(r.ctx(), at)
	case view.Retry:
		t.Retry()
		return nil
	case play.Release:
		t.Held = play.Selection{}
		return nil
	default:
		return f.bad("do")
	}
}

func drawDrill(r *request, status int, at exercise, s view.DrillScene) error {
	model := at.view(r, s)
	if model.Whole = !r.wantsFragment(); !model.Whole {
		return r.fragment(status, "drill", templates.Drill(r.words, model))
	}
	frame := at.frame(r)
	frame.Script, frame.Unlisted = "js/drill.js", frame.Unlisted || r.query().get("try") != ""
	if r.c.Request().Method == http.MethodPost {
		frame.Address = *r.c.Request().URL
	}
	return r.render(status, templates.DrillPage(frame, model))
}

// learner returns the key to keep a player's progress under, unless their address has stored too much.
func (r *request) learner() (player.Key, error) {
	if !r.allowance.client.Learn(r.site.now()) {
		return "", echo.ErrTooManyRequests
	}
	return r.needID().Key(), nil
}

// variant returns the rules that the address names, or else those that the player chose last.
func (r *request) variant() (game.Variant, error) {
	variant := play.UsualSettings(r.player).Variant
	err := optional(r.query(), "variant", game.ParseVariant, &variant)
	return variant, err
}
