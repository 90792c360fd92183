package learnpages

import (
	"cmp"
	"net/url"

	"github.com/labstack/echo/v4"

	"dam/internal/calendar"
	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/handlers/web"
	"dam/internal/learning"
	"dam/internal/puzzle"
	"dam/internal/routes"
	"dam/internal/teaching"
	"dam/internal/view"
	"dam/internal/view/learnview"
)

// openNextPuzzle finds the puzzle that fits the player.
func (h Handlers) openNextPuzzle(r *web.Request, _ int) (exercise, error) {
	variant, err := variantOf(r)
	wish := puzzle.Wish{Variant: variant.NearestUsual(), After: puzzle.ID(r.Query().Get("after"))}
	if err := cmp.Or(err, web.Optional(r.Query(), "theme", puzzle.ParseTheme, &wish.Theme)); err != nil {
		return nil, err
	}
	p, err := h.Learning.NextPuzzle(r.Context(), r.PlayerOrNobody(), wish)
	r.LogRead(err)
	return h.newPuzzleBoard(r, p, nil), nil
}

func (h Handlers) openPuzzle(r *web.Request, _ int) (exercise, error) {
	p, found := puzzle.Find(puzzle.ID(r.Param("id")))
	if !found {
		return nil, echo.ErrNotFound
	}
	at := h.newPuzzleBoard(r, p, nil)
	if r.Query().Has(routes.AssignmentField) {
		at = h.asHomework(r, at, teaching.BoardID(p.ID()))
	}
	return at, nil
}

func (h Handlers) openDailyPuzzle(r *web.Request, _ int) (exercise, error) {
	day, err := r.Day()
	if err != nil {
		return nil, err
	}
	return h.newPuzzleBoard(r, puzzle.Daily(day), &day), nil
}

func (h Handlers) newPuzzleBoard(r *web.Request, p puzzle.Puzzle, day *calendar.Day) exercise {
	at := &puzzleBoard{Task: puzzle.Task{Puzzle: p, Engine: h.Engine, Memory: h.Learning.Refutations}, learning: h.Learning, day: day, counted: r.Query().Get("counted") == "1"}
	if theme, known := puzzle.ParseTheme(r.Query().Get("theme")); known {
		at.theme = theme
	}
	at.wished, _ = variantOf(r) // one puzzle is the same whatever rules the address names
	return at
}

type puzzleBoard struct {
	puzzle.Task
	learning *learning.Service
	theme    puzzle.Theme
	day      *calendar.Day
	wished   game.Variant
	// counted says that this is the try that was stored as the player's first. It changes only what the page says.
	counted bool
}

func (b *puzzleBoard) address() (string, url.Values) {
	path, query := routes.Puzzle.With(b.ID()), url.Values{}
	if b.day != nil {
		path = routes.DailyPuzzle.With(*b.day)
	} else if b.theme != "" {
		query.Set("theme", string(b.theme))
	}
	if !b.wished.IsUsual() {
		query.Set("variant", b.wished.String())
	}
	if b.counted {
		query.Set("counted", "1")
	}
	return path, query
}

func (b *puzzleBoard) keep(r *web.Request, t drill.Try) error {
	outcome, has := puzzle.OutcomeOf(t)
	isRated := has && t.Slips <= 1 // after the first slip, the rest has no say
	solvesDay := b.day != nil && t.Phase == drill.Solved
	if !isRated && !solvesDay {
		return nil
	}
	who, err := learner(r)
	if err == nil && solvesDay {
		err = b.learning.SolveDay(r.Context(), who, *b.day, r.Now)
	}
	if err != nil || !isRated {
		return err
	}
	hasCounted, err := b.learning.CountTry(r.Context(), who, b.Puzzle, outcome)
	b.counted = b.counted || hasCounted
	return err
}

func (b *puzzleBoard) view(r *web.Request, s learnview.DrillScene) *learnview.Drill {
	who, unknown := r.Player.ID(r.Context())
	standing, err := b.learning.Standing(r.Context(), who, b.Puzzle)
	var days puzzle.Days
	if b.day != nil && err == nil {
		days, err = b.learning.PuzzleDays(r.Context(), who)
	}
	return learnview.NewPuzzle(r.Words, s, learnview.PuzzleScene{
		Puzzle: b.Puzzle, Wished: b.wished, Theme: b.theme, Day: b.day, Today: r.Today, Days: days,
		Standing: standing, Counted: b.counted, Unrated: !r.DidRead(cmp.Or(unknown, err)),
	})
}

func (b *puzzleBoard) frame(r *web.Request) view.Frame {
	var frame view.Frame
	switch {
	case b.day != nil:
		frame = r.Frame("daily-puzzle", r.Words.Date(b.day.Date()))
	case r.Param("id") != "":
		frame = r.Frame("one-puzzle", b.ID())
	default:
		frame = r.Frame("puzzle")
	}
	frame.Section, frame.Preview = "learn", view.NewPreview(r.Words, b.Start(), b.Start().Turn())
	if b.day != nil {
		frame.Section = "daily"
	}
	return frame
}
