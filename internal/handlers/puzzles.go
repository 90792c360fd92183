package handlers

import (
	"cmp"
	"net/url"

	"github.com/labstack/echo/v4"

	"dam/internal/calendar"
	"dam/internal/drill"
	"dam/internal/handlers/view"
	"dam/internal/puzzle"
	"dam/internal/store"
)

// puzzles is the puzzles that ship with Dam. They can be solved without the database; only the ratings need it.
type puzzles struct {
	games   games
	store   *store.Store
	trainer *puzzle.Trainer
}

// next sets the puzzle that fits the player.
func (h puzzles) next(r *request, _ int) (exercise, error) {
	variant, err := r.variant()
	wish := puzzle.Wish{Variant: variant, After: puzzle.ID(r.query().get("after"))}
	if err := cmp.Or(err, optional(r.query(), "theme", puzzle.ParseTheme, &wish.Theme)); err != nil {
		return nil, err
	}
	var tries puzzle.Tries
	if r.id != "" {
		tries, err = h.store.Tries(r.ctx(), r.id.Key(), store.AllTries)
		r.didRead(err)
	}
	return h.open(r, h.trainer.Next(r.ctx(), tries, wish), nil), nil
}

// named sets the puzzle in the path.
func (h puzzles) named(r *request, _ int) (exercise, error) {
	p, found := puzzle.Find(puzzle.ID(r.c.Param("id")))
	if !found {
		return nil, echo.ErrNotFound
	}
	return h.open(r, p, nil), nil
}

// daily sets the puzzle of the day in the path.
func (h puzzles) daily(r *request, _ int) (exercise, error) {
	day, err := dayInPath(r)
	if err != nil {
		return nil, err
	}
	return h.open(r, puzzle.Daily(day), &day), nil
}

func (h puzzles) open(r *request, p puzzle.Puzzle, day *calendar.Day) exercise {
	at := &puzzleBoard{Task: puzzle.Task{Puzzle: p, Engine: h.games.engineFor(r)}, puzzles: h, day: day, counted: r.query().get("counted") == "1"}
	if theme, known := puzzle.ParseTheme(r.query().get("theme")); known {
		at.theme = theme
	}
	return at
}

type puzzleBoard struct {
	puzzle.Task
	puzzles
	theme puzzle.Theme
	day   *calendar.Day
	// counted says that this is the try that was stored as the player's first. It changes only what the page says.
	counted bool
}

func (b *puzzleBoard) address() (string, url.Values) {
	path, query := "/puzzles/"+string(b.ID()), url.Values{}
	if b.day != nil {
		path = view.DailyPuzzleURL(*b.day)
	} else if b.theme != "" {
		query.Set("theme", string(b.theme))
	}
	if b.counted {
		query.Set("counted", "1")
	}
	return path, query
}

func (b *puzzleBoard) keep(r *request, t drill.Try) error {
	outcome, has := puzzle.OutcomeOf(t)
	if !has || t.Slips > 1 { // after the first slip, the rest has no say
		return nil
	}
	key, err := r.learner()
	if err != nil {
		return err
	}
	if tried, err := b.store.HasTried(r.ctx(), key, b.ID()); tried || err != nil {
		return err
	}
	err = b.trainer.Count(r.ctx(), key, b.Puzzle, outcome)
	b.counted = err == nil
	return err
}

func (b *puzzleBoard) view(r *request, s view.DrillScene) *view.Drill {
	scene := view.PuzzleScene{
		Puzzle: b.Puzzle, Theme: b.theme, Day: b.day, Today: r.today,
		Difficulty: b.trainer.Rating(r.ctx(), b.Puzzle), Counted: b.counted,
	}
	if r.id != "" {
		var err error
		if scene.Latest, err = b.store.Tries(r.ctx(), r.id.Key(), 2); err == nil {
			scene.Tried, err = b.store.HasTried(r.ctx(), r.id.Key(), b.ID())
		}
		scene.Unrated = !r.didRead(err)
	}
	return view.NewPuzzle(r.words, s, scene)
}

func (b *puzzleBoard) frame(r *request) view.Frame {
	frame := r.frame("puzzle")
	if frame.Section = "learn"; b.day != nil {
		frame.Section = "daily"
	}
	return frame
}
