package studypages

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/a-h/templ"

	"dam/internal/analysis"
	"dam/internal/fair"
	"dam/internal/game"
	"dam/internal/handlers/web"
	"dam/internal/match"
	"dam/internal/play"
	"dam/internal/routes"
	"dam/internal/view/analysisview"
	"dam/templates"
)

// beginAnalysis opens the position in the address, or the start.
func (h Handlers) beginAnalysis(r *web.Request) error {
	start, problem := r.Query().Visible().Position(play.UsualSettings(r.Player).Variant)
	scene := analysisview.Scene{Board: analysis.Open(match.NewTree(game.NewHistory(start)), 0, nil), IsUnlinked: true}
	scene.Side, _ = game.ParseSide(r.Query().Get("side"))
	scene.Link, _ = analysis.Link(scene.Tree) // a position alone fits
	return h.answerAnalysis(r, scene, problem)
}

// readScene reads the address, with the selection that a form or the address has.
func readScene(r *web.Request, selection web.Form) (s analysisview.Scene, err error) {
	r.KeepUnlisted()
	tree, err := analysis.ParseLink(r.Param("link"))
	if err != nil {
		return s, err
	}
	query := r.Query()
	s.Board, s.Link = analysis.Open(tree, query.NumberOr("at", 0), selection.Held()), r.Param("link")
	s.Setting = placeInFile(r, query.Get("file"), query.NumberOr("game", 0))
	s.Side, _ = game.ParseSide(query.Get("side"))
	return s, nil
}

func (h Handlers) showAnalysis(r *web.Request) error {
	scene, err := readScene(r, r.Query())
	if err != nil {
		return err
	}
	scene.Notices, scene.Asks = r.Query().Visible().Notices(), r.Query().Get("ask") == string(analysis.AskToDelete)
	return h.answerAnalysis(r, scene, nil)
}

// deepen answers the script with the best lines alone.
func (h Handlers) deepen(r *web.Request) error {
	scene, err := readScene(r, nil)
	if err == nil {
		err = h.rank(r, &scene)
	}
	if err != nil {
		return err
	}
	return r.Fragment(http.StatusOK, templates.Lines(r.Words, analysisview.NewLines(r.Words, scene)))
}

// rank thinks briefly, or at length if the address names the depth that the page has. A busy engine leaves the rest of the page to work.
func (h Handlers) rank(r *web.Request, s *analysisview.Scene) (err error) {
	if !s.IsOpen() {
		return nil
	}
	lines := analysis.FirstLines
	if past, err := r.Query().Number("past"); err == nil {
		lines, s.Past = analysis.DeeperLines, past
	}
	s.Ranking, err = lines(r.Context(), h.Engine, s.At.History())
	s.Busy = errors.Is(err, fair.ErrBusy)
	if s.Busy {
		return nil
	}
	return err
}

// actOnAnalysis answers the page's forms.
func (h Handlers) actOnAnalysis(r *web.Request) error {
	scene, err := readScene(r, r.Form())
	if err != nil {
		return err
	}
	problem := edit(scene.Board, r.Form())
	link, tooLarge := analysis.Link(scene.Tree)
	if tooLarge == nil {
		scene.Link = link
	} else {
		scene, _ = readScene(r, nil) // the change is dropped
	}
	problem = cmp.Or(problem, tooLarge)
	if tooLarge != nil || errors.Is(problem, analysis.LongComment) {
		scene.Typed = match.Visible(r.Form().Get("comment"))
	}
	switch action := analysis.Action(r.Form().Get("do")); {
	case problem != nil:
	case action == analysis.Download:
		return r.Redirect(scene.ExportURL())
	case action == analysis.ToReview:
		return r.Redirect(scene.ReviewOfSideURL(scene.Side))
	default:
		scene.Asks = action == analysis.AskToDelete
	}
	return h.answerAnalysis(r, scene, problem)
}

// edit keeps the comment that a form has, whichever of its buttons was pressed, and then does what that one says.
func edit(b *analysis.Board, f web.Form) error {
	if f.Has("comment") {
		if err := b.Comment(f.Get("comment")); err != nil {
			return err
		}
	}
	if f.Get("move") != "" {
		return b.Play(f.Get("move"))
	}
	switch analysis.Action(f.Get("do")) {
	case "":
		square, err := f.Square()
		if err != nil {
			return err
		}
		return b.Tap(square)
	case analysis.Promote:
		b.Promote()
		return nil
	case analysis.Delete:
		return b.Delete()
	case analysis.Comment, analysis.Download, analysis.ToReview, analysis.AskToDelete, analysis.Cancel:
		return nil
	default:
		return f.Bad("do")
	}
}

func (h Handlers) answerAnalysis(r *web.Request, s analysisview.Scene, problem error) error {
	s.Notices = append(s.Notices, web.Explain(problem)...)
	screen := web.Screen{Notices: s.Notices, Draw: func(isWhole bool) (templ.Component, error) { return h.drawAnalysis(r, s, isWhole) }}
	if s.Typed == "" { // no address can hold a comment that was refused
		screen.Address = func() string { return addressOf(s) }
	}
	return r.Show(screen)
}

// addressOf returns where a page without the script finds a scene, with what there is to say or ask.
func addressOf(s analysisview.Scene) string {
	query := web.NoticeFields(s.Notices)
	if s.Asks {
		query.Set("ask", string(analysis.AskToDelete))
	}
	address, _ := analysisview.URL(s.Tree, s.At, s.Setting)
	return routes.Query(address, query, routes.Field("held", s.Held))
}

func (h Handlers) drawAnalysis(r *web.Request, s analysisview.Scene, isWhole bool) (templ.Component, error) {
	if err := h.rank(r, &s); err != nil {
		return nil, err
	}
	s.Sparring, s.Origin = play.UsualSettings(r.Player).Opponent, r.Origin()
	model := analysisview.New(r.Words, s)
	model.Whole = isWhole
	if !isWhole {
		return templates.Analysis(r.Words, model), nil
	}
	frame := r.Frame("analysis")
	frame.Script, frame.Unlisted, frame.Address = "js/analysis.js", r.Param("link") != "", *r.HTTP().URL
	return templates.AnalysisPage(frame, model), nil
}

func exportAnalysis(r *web.Request) error {
	scene, err := readScene(r, nil)
	if err != nil {
		return err
	}
	return r.Download(match.Sheet{Notes: scene.Tree}, time.Time{})
}

// reviewAnalysis leads to the review of one side's moves in the main line.
func reviewAnalysis(r *web.Request) error {
	scene, err := readScene(r, nil)
	if err != nil {
		return err
	}
	return r.Redirect(scene.ReviewURL(analysisview.ReviewOfTree(scene.Tree, scene.Side, play.UsualSettings(r.Player).Opponent)))
}
