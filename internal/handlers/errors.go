package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"dam/internal/fair"
	"dam/internal/friend"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/wire"
	"dam/templates"

	"github.com/labstack/echo/v4"
)

// statusClientGone is nginx's status for a request that the client gave up on.
const statusClientGone = 499

// errManyGames is a client's limit on games between two people.
var errManyGames = fmt.Errorf("too many games: %w", echo.ErrTooManyRequests)

// showError answers with the page for an error that no handler could put in its own words.
func (s *site) showError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	if c.Request().Context().Err() != nil {
		c.Response().WriteHeader(statusClientGone)
		return
	}

	r := s.newRequest(c)
	status, key, args := r.classify(err)
	page := view.ErrorPage{Frame: r.frame("error", r.words.T(key)), Detail: r.words.T(key+".detail", args...)}
	if page.Unlisted = true; errors.Is(err, friend.ErrUnavailable) && c.Request().Method == http.MethodPost {
		page.Again = &view.Form{Action: c.Request().URL.RequestURI(), Fields: r.form().fields()}
	}
	if err := r.render(status, templates.ErrorPage(page)); err != nil {
		s.log.Debug("sending an error page", "error", err)
	}
}

// classify returns an error's status, and the key and arguments of its words.
func (r *request) classify(err error) (status int, key string, args []any) {
	status, busy := r.askToRetry(err)
	tooLarge, isTooLarge := errors.AsType[*http.MaxBytesError](err)
	badField, isBadField := errors.AsType[*view.FieldError](err)
	httpError, isHTTP := errors.AsType[*echo.HTTPError](err)
	switch {
	case errors.Is(err, friend.ErrUnavailable):
		r.site.log.ErrorContext(r.ctx(), "cannot reach a game between two people", "error", err)
		r.c.Response().Header().Set("Dam-Trouble", "storage")
		return status, "error.storage", nil
	case errors.Is(err, errManyGames):
		return status, "error.many-games", nil
	case busy:
		return status, "error.busy", nil
	case errors.Is(err, friend.ErrNoSuchGame):
		return http.StatusNotFound, "error.friend", []any{friend.KeptDays}
	case errors.Is(err, friend.WrongPass):
		return http.StatusNotFound, "error.link", nil
	case isTooLarge && tooLarge.Limit == maxImportBytes:
		return http.StatusRequestEntityTooLarge, "error.file", []any{pdn.MaxBytes >> 20}
	case isTooLarge:
		return http.StatusRequestEntityTooLarge, "error.413", []any{tooLarge.Limit >> 10}
	case isBadField:
		notice, _ := view.Explain(badField)
		return http.StatusBadRequest, "error.field", []any{notice.In(r.words)}
	case errors.Is(err, wire.ErrBadLink):
		return http.StatusNotFound, "error.link", nil
	case errors.Is(err, wire.ErrLater):
		return http.StatusNotFound, "error.later", nil
	case isHTTP && httpError.Code == http.StatusMethodNotAllowed:
		return httpError.Code, "error.404", nil
	case isHTTP:
		return httpError.Code, "error." + strconv.Itoa(httpError.Code), nil
	default:
		r.site.log.Error("request failed", "route", r.c.Path(), "error", err)
		return http.StatusInternalServerError, "error.500", nil
	}
}

// askToRetry reports whether an error says that there is too much to do just
// now. If so, it tells the browser when to come back.
func (r *request) askToRetry(err error) (status int, busy bool) {
	switch {
	case errors.Is(err, fair.ErrBusy), errors.Is(err, friend.ErrUnavailable), errors.Is(err, echo.ErrServiceUnavailable):
		status = http.StatusServiceUnavailable
	case errors.Is(err, echo.ErrTooManyRequests):
		status = http.StatusTooManyRequests
	default:
		return 0, false
	}
	r.c.Response().Header().Set("Retry-After", "1")
	if r.c.Request().Method == http.MethodGet {
		r.c.Response().Header().Set("Refresh", "3")
	}
	return status, true
}

// isBadRequest reports whether an error that [view.Explain] has words for makes
// a bad request. A move that the rules forbid is part of playing.
func isBadRequest(err error) bool {
	_, forbidden := errors.AsType[game.Violation](err)
	_, refused := errors.AsType[match.Refusal](err)
	return !forbidden && !refused
}

// noticeOf returns the status and the words for what a player did wrong, if anything.
func noticeOf(problem error) (status int, _ []view.Notice) {
	notice, refused := view.Explain(problem)
	switch {
	case !refused:
		return http.StatusOK, nil
	case isBadRequest(problem):
		return http.StatusBadRequest, []view.Notice{notice}
	default:
		return http.StatusOK, []view.Notice{notice}
	}
}
