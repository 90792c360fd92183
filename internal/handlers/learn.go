package handlers

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"dam/internal/drill"
	"dam/internal/handlers/view"
	"dam/internal/lesson"
	"dam/internal/mistake"
	"dam/internal/store"
	"dam/templates"
)

// lessons is Lær: its front page, and the course.
type lessons struct {
	games  games
	store  *store.Store
	finder *mistake.Finder
}

func (h lessons) list(r *request) error {
	variant, err := r.variant()
	if err != nil {
		return err
	}
	learner := view.Learner{Variant: variant, Step: r.player.Record().Step(variant)}
	isRead := r.id == "" || r.didRead(h.readProgress(r, &learner))
	page := view.NewLearn(r.frame("learn"), learner)
	if !isRead {
		page.Notices = []string{r.words.T("learn.unavailable")}
	}
	return r.render(http.StatusOK, templates.LearnPage(page))
}

func (h lessons) readProgress(r *request, l *view.Learner) (err error) {
	key := r.id.Key()
	if l.Stars, err = h.store.Progress(r.ctx(), key, l.Variant); err != nil {
		return err
	}
	if l.Latest, err = h.store.Tries(r.ctx(), key, 1); err != nil {
		return err
	}
	mistakes, err := h.store.Mistakes(r.ctx(), key)
	l.Due = len(mistake.Due(mistakes, r.today))
	_, unasked := h.finder.Ask(r.ctx(), key) // so that they are ready when the player gets there
	return cmp.Or(err, unasked)
}

func (h lessons) set(r *request, round int) (exercise, error) {
	variant, err := r.variant()
	if err != nil {
		return nil, err
	}
	l, found := lesson.Find(variant, r.c.Param("name"))
	if !found || round >= len(l.Boards) {
		return nil, echo.ErrNotFound
	}
	return lessonBoard{l.Boards[round].Task(h.games.engineFor(r)), l, h.store}, nil
}

type lessonBoard struct {
	drill.Task
	lesson lesson.Lesson
	store  *store.Store
}

func (b lessonBoard) address() (string, url.Values) {
	return view.LearnURL + "/" + b.lesson.Name, url.Values{"variant": {b.lesson.Variant.String()}}
}

func (b lessonBoard) keep(r *request, t drill.Try) error {
	if t.Phase != drill.Solved || t.Round < len(b.lesson.Boards)-1 {
		return nil
	}
	key, err := r.learner()
	if err != nil {
		return err
	}
	return b.store.KeepStars(r.ctx(), key, b.lesson, lesson.Stars(t.Slips))
}

func (b lessonBoard) view(r *request, s view.DrillScene) *view.Drill {
	return view.NewLesson(r.words, s, b.lesson)
}

func (b lessonBoard) frame(r *request) view.Frame {
	frame := r.frame("lesson", view.LessonName(r.words, b.lesson))
	frame.Section = "learn"
	return frame
}
