package handlers

import (
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"dam/internal/drill"
	"dam/internal/handlers/view"
	"dam/internal/mistake"
	"dam/internal/player"
	"dam/internal/store"
	"dam/templates"
)

const (
	// examinePatience is what a game usually takes at most, so that few players see a page that only says to wait.
	examinePatience = 3 * time.Second
	examinePoll     = 100 * time.Millisecond
)

// mistakes is a player's own blunders as puzzles.
type mistakes struct {
	games   games
	store   *store.Store
	finder  *mistake.Finder
	results unsettled
}

// next leads to the mistake that is due first, once the latest game has been examined.
func (h mistakes) next(r *request) error {
	if err := h.results.count(r); err != nil {
		return err
	}
	page := view.MistakesPage{Frame: mistakesFrame(r), Steps: view.OtherPractice(r.words)}
	waiting, all, err := h.await(r)
	switch due := mistake.Due(all, r.today); {
	case !r.didRead(err):
		page.Text = r.words.T("mistakes.unavailable")
	case len(due) > 0 && (len(waiting) == 0 || !waiting[0].IsLatest):
		return r.redirect(view.MistakesURL + "/" + string(due[0].ID()))
	case len(waiting) > 0:
		page.Text = r.words.N("mistakes.examining", len(waiting))
		page.Steps = slices.Insert(page.Steps, 0, view.Link{URL: view.MistakesURL, Text: r.words.T("mistakes.refresh")})
		r.c.Response().Header().Set("Refresh", "2")
	default:
		page.Text = view.SayNoMistake(r.words, all, r.today)
		page.OfferReview(h.finished(r))
	}
	return r.render(http.StatusOK, templates.MistakesPage(page))
}

func (h mistakes) finished(r *request) []player.Listed {
	if r.id == "" {
		return nil
	}
	games, err := h.store.Games(r.ctx(), r.id)
	r.didRead(err)
	return games
}

// await returns the games that are still to be examined, and the mistakes so far. It asks
// the database and not the finder, since another instance may be the one that does the work.
func (h mistakes) await(r *request) (waiting []mistake.Game, all []mistake.Mistake, err error) {
	if r.id == "" {
		return nil, nil, nil
	}
	for range examinePatience / examinePoll {
		if waiting, err = h.finder.Ask(r.ctx(), r.id.Key()); len(waiting) == 0 || !waiting[0].IsLatest {
			break
		}
		time.Sleep(examinePoll)
	}
	if err == nil {
		all, err = h.store.Mistakes(r.ctx(), r.id.Key())
	}
	return waiting, all, err
}

func (h mistakes) set(r *request, _ int) (exercise, error) {
	r.keepUnlisted()
	all, err := h.store.Mistakes(r.ctx(), r.id.Key())
	if !r.didRead(err) {
		return nil, echo.ErrServiceUnavailable
	}
	i := slices.IndexFunc(all, func(m mistake.Mistake) bool { return string(m.ID()) == r.c.Param("id") })
	if i < 0 {
		return nil, echo.ErrNotFound
	}
	return &mistakeBoard{mistake.Task{Mistake: all[i], Engine: h.games.engineFor(r)}, len(mistake.Due(all, r.today)), h.store}, nil
}

type mistakeBoard struct {
	mistake.Task
	due   int
	store *store.Store
}

func (b *mistakeBoard) address() (string, url.Values) {
	return view.MistakesURL + "/" + string(b.ID()), nil
}

func (b *mistakeBoard) keep(r *request, t drill.Try) error {
	next := b.After(t, r.today)
	if next == b.Schedule {
		return nil
	}
	err := b.store.Reschedule(r.ctx(), r.id.Key(), b.Mistake, next)
	if err == nil {
		b.Schedule, b.due = next, b.due-1
	}
	return err
}

func (b *mistakeBoard) view(r *request, s view.DrillScene) *view.Drill {
	return view.NewMistake(r.words, s, b.Mistake, b.due, r.today)
}

func (*mistakeBoard) frame(r *request) view.Frame { return mistakesFrame(r) }

func mistakesFrame(r *request) view.Frame {
	frame := r.frame("mistakes")
	frame.Section, frame.Unlisted = "learn", true
	return frame
}
