package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"dam/internal/analysis"
	"dam/internal/fair"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/match"
	"dam/internal/play"
	"dam/templates"
)

// analyses is Analyse. The address holds all of it, so a request can be repeated to no harm.
type analyses struct{ games games }

// begin answers /analysis, with a position or the start.
func (h analyses) begin(r *request) error {
	start, problem := r.query().visible().position(play.UsualSettings(r.player).Variant)
	scene := view.AnalysisScene{Board: analysis.Open(match.NewTree(game.NewHistory(start)), 0, nil), IsUnlinked: true}
	scene.Side, _ = game.ParseSide(r.query().get("side"))
	scene.Link, _ = analysis.Link(scene.Tree) // a position alone fits
	return h.draw(r, scene, problem)
}

// sceneIn reads the address, with the selection that a form or the address has.
func sceneIn(r *request, selection form) (s view.AnalysisScene, err error) {
	r.keepUnlisted()
	tree, err := analysis.ParseLink(r.c.Param("link"))
	if err != nil {
		return s, err
	}
	// What is made up counts as left out.
	query := r.query()
	at, _ := strconv.Atoi(query.get("at"))
	s.Board, s.Link = analysis.Open(tree, at, selection.held()), r.c.Param("link")
	s.Setting = r.placeInFile(query.get("file"), query.get("game"))
	s.Side, _ = game.ParseSide(query.get("side"))
	return s, nil
}

func (h analyses) show(r *request) error {
	scene, err := sceneIn(r, r.query())
	if err != nil {
		return err
	}
	scene.Notices, scene.Asks = r.query().visible().notices(), r.query().get("ask") == string(view.AskToDelete)
	return h.draw(r, scene, nil)
}

// deepen answers the script with the best lines alone.
func (h analyses) deepen(r *request) error {
	scene, err := sceneIn(r, nil)
	if err == nil {
		err = h.rank(r, &scene)
	}
	if err != nil {
		return err
	}
	return r.fragment(http.StatusOK, "lines", templates.Lines(r.words, view.NewLines(r.words, scene)))
}

// rank thinks briefly, or at length if the address names the depth that the page has. A busy engine leaves the rest of the page to work.
func (h analyses) rank(r *request, s *view.AnalysisScene) (err error) {
	if !s.IsOpen() {
		return nil
	}
	lines := analysis.FirstLines
	if past, err := strconv.Atoi(r.query().get("past")); err == nil {
		lines, s.Past = analysis.DeeperLines, past
	}
	s.Ranking, err = lines(r.ctx(), h.games.engineFor(r), s.At.History())
	if s.Busy = errors.Is(err, fair.ErrBusy); s.Busy {
		return nil
	}
	return err
}

// act answers the page's forms.
func (h analyses) act(r *request) error {
	scene, err := sceneIn(r, r.form())
	if err != nil {
		return err
	}
	problem := edit(scene.Board, r.form())
	link, tooLarge := analysis.Link(scene.Tree)
	if tooLarge == nil {
		scene.Link = link
	} else {
		scene, _ = sceneIn(r, nil) // as it was
	}
	if problem = cmp.Or(problem, tooLarge); tooLarge != nil || errors.Is(problem, analysis.LongComment) {
		scene.Typed = match.Visible(r.form().get("comment"))
	}
	switch action := play.Action(r.form().get("do")); {
	case problem != nil:
	case action == view.Download:
		return r.redirect(scene.ExportURL())
	case action == view.ToReview:
		return r.redirect(scene.ReviewURL(scene.Side))
	default:
		scene.Asks = action == view.AskToDelete
	}
	if r.wantsFragment() || scene.Typed != "" || problem != nil && isBadRequest(problem) && !r.isNavigation() {
		return h.draw(r, scene, problem)
	}
	return r.redirect(addressOf(scene, problem))
}

// edit keeps the comment that a form has, whichever of its buttons was pressed, and then does what that one says.
func edit(b *analysis.Board, f form) error {
	if _, given := f["comment"]; given {
		if err := b.Comment(f.get("comment")); err != nil {
			return err
		}
	}
	switch action := play.Action(f.get("do")); {
	case f.get("move") != "":
		return b.Play(f.get("move"))
	case action == play.Tap:
		square, err := f.square()
		if square == nil {
			return cmp.Or[error](err, game.NotDarkSquare)
		}
		return b.Tap(*square)
	case action == view.Promote:
		b.Promote()
		return nil
	case action == view.Delete:
		return b.Delete()
	case action == view.Comment, action == view.Download, action == view.ToReview, action == view.AskToDelete, action == play.Cancel:
		return nil
	default:
		return f.bad("do")
	}
}

// addressOf returns where a page without the script finds a scene, with what there is to say or ask.
func addressOf(s view.AnalysisScene, problem error) string {
	_, notices := noticeOf(problem)
	query := saying(notices)
	if s.Asks {
		query.Set("ask", string(view.AskToDelete))
	}
	address, _ := view.AnalysisURL(s.Tree, s.At, s.Setting)
	return holding(address, query, s.Held)
}

func (h analyses) draw(r *request, s view.AnalysisScene, problem error) error {
	status, notices := noticeOf(problem)
	s.Notices = append(s.Notices, notices...)
	if err := h.rank(r, &s); err != nil {
		return err
	}
	s.Sparring, s.Origin = play.UsualSettings(r.player).Opponent, r.origin()
	model := view.NewAnalysis(r.words, s)
	if model.Whole = !r.wantsFragment(); !model.Whole {
		return r.fragment(status, "analysis", templates.Analysis(r.words, model))
	}
	frame := r.frame("analysis")
	if frame.Script, frame.Unlisted = "js/analysis.js", r.c.Param("link") != ""; r.c.Request().Method == http.MethodPost {
		frame.Address = *r.c.Request().URL
	}
	return r.render(status, templates.AnalysisPage(frame, model))
}

func (analyses) export(r *request) error {
	scene, err := sceneIn(r, nil)
	if err != nil {
		return err
	}
	return export(r, match.Sheet{Notes: scene.Tree}, "")
}

// toReview leads to the review of one side's moves in the main line.
func (analyses) toReview(r *request) error {
	scene, err := sceneIn(r, nil)
	if err != nil {
		return err
	}
	return r.redirect(view.ReviewURL(view.ReviewOfTree(scene.Tree, scene.Side, play.UsualSettings(r.player).Opponent)) + scene.From())
}
