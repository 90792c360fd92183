package handlers

import (
	"errors"
	"net/http"
	"strconv"

	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/play"

	"github.com/labstack/echo/v4"
)

// statusClientGone is nginx's status for a request that the client gave up on.
const statusClientGone = 499

// showError answers with the page for an error that no handler could put in its own words.
func (s *server) showError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	if c.Request().Context().Err() != nil {
		c.Response().WriteHeader(statusClientGone)
		return
	}

	status, args := http.StatusInternalServerError, []any(nil)
	if e, ok := errors.AsType[*http.MaxBytesError](err); ok {
		status, args = http.StatusRequestEntityTooLarge, []any{e.Limit >> 10}
	} else if e, ok := errors.AsType[*echo.HTTPError](err); ok {
		status = e.Code
	} else {
		s.Log.Error("request failed", "route", c.Path(), "error", err)
	}

	key := "error." + strconv.Itoa(status)
	if status == http.StatusMethodNotAllowed {
		key = "error.404"
	}
	v := s.newVisit(c)
	page := view.ErrorPage{Frame: v.frame("error", v.words.T(key)), Detail: v.words.T(key+".detail", args...)}
	page.Unlisted = true
	if err := v.render(status, "error-page", page); err != nil {
		s.Log.Debug("sending an error page", "error", err)
	}
}

// statusOf returns the status for an error that [view.Explain] has words for. A
// move that the rules forbid is part of playing, not a bad request.
func statusOf(err error) int {
	_, forbidden := errors.AsType[game.Violation](err)
	_, refused := errors.AsType[play.Refusal](err)
	if forbidden || refused {
		return http.StatusOK
	}
	return http.StatusBadRequest
}
