package handlers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"dam/internal/handlers/view"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/play"
	"dam/internal/store"
	"dam/templates"
)

const (
	// maxImportBytes lets a file of the greatest size through, even pasted and percent-encoded.
	maxImportBytes = 3*pdn.MaxBytes + maxFormBytes
	// importTime is many times what the largest real file takes.
	importTime = 10 * time.Second
)

// imports shows what a file holds. It changes no game: that takes a further tap.
type imports struct{ uploads uploads }

func (imports) showForm(r *request) error {
	return r.render(http.StatusOK, templates.ImportPage(view.ImportPage{Frame: importFrame(r)}))
}

// receive sends a browser on to an address that it can go back to, and answers a program at once.
func (h imports) receive(r *request) error {
	file, err := readUpload(r, "pdn")
	if err != nil {
		return err
	}
	token := h.uploads.keep(r, file)
	if r.isNavigation() {
		return r.redirect("/import/" + token)
	}
	return listGames(r, file, token)
}

func (h imports) show(r *request) error {
	if token := r.tokenOf(r.c.Param("file")); token != "" {
		return r.redirect("/import/" + token)
	}
	if file, found := h.uploads.find(r, r.c.Param("file")); found {
		return listGames(r, file, r.c.Param("file"))
	}
	page := view.ImportPage{Frame: importFrame(r), Problem: r.words.T("import.gone")}
	return r.render(http.StatusNotFound, templates.ImportPage(page))
}

// open leads to one of a file's games, or to the list if there is no such game to show.
func (h imports) open(r *request) error {
	token := cmp.Or(r.tokenOf(r.c.Param("file")), r.c.Param("file"))
	file, found := h.uploads.find(r, token)
	if !found {
		return h.show(r)
	}
	games, err := readGames(r, file.Content)
	number, _ := strconv.Atoi(r.c.Param("game"))
	if err == nil && number >= 1 && number <= len(games) && games[number-1].Stopped == nil {
		g := games[number-1]
		if address, isWhole := view.ImportedURL(g.Sheet(g.History), view.Setting{File: fileName(token), Game: number}); isWhole {
			r.rememberFile(token)
			return r.redirect(address)
		}
	}
	return r.redirect(fmt.Sprintf("/import/%s#game-%d", token, number))
}

func importFrame(r *request) view.Frame {
	frame := r.frame("import")
	frame.Section = "analysis"
	return frame
}

func listGames(r *request, file store.Upload, token string) error {
	page := view.ImportPage{Frame: importFrame(r)}
	if page.Unlisted = true; len(file.Box) <= pdn.MaxBytes {
		page.Pasted = match.Visible(string(file.Box))
	}
	games, err := readGames(r, file.Content)
	status := http.StatusBadRequest
	switch fault, refused := errors.AsType[*pdn.Error](err); {
	case refused:
		if page.Problem = view.ExplainPDN(r.words, fault); fault.Cause == pdn.TooLarge {
			status = http.StatusRequestEntityTooLarge
		}
	case errors.Is(err, context.DeadlineExceeded):
		page.Problem = r.words.T("pdn.too-slow")
	case err != nil:
		return err
	default:
		if err := r.allowance.time(func() { page.List(r.words, games, fileName(token), play.UsualSettings(r.player).Opponent) }); err != nil {
			return err
		}
		if r.rememberFile(token); page.HasGame() {
			status = http.StatusOK
		}
	}
	return r.render(status, templates.ImportPage(page))
}

// readGames reads a file on the client's allowance.
func readGames(r *request, text []byte) (games []pdn.Game, err error) {
	ctx, cancel := context.WithTimeout(r.ctx(), importTime)
	defer cancel()
	if refused := r.allowance.time(func() { games, err = pdn.Read(ctx, text) }); refused != nil {
		return nil, refused
	}
	usual := play.UsualSettings(r.player).Variant
	for i := range games {
		games[i].Assume(usual)
	}
	return games, err
}

// readUpload returns the file in a field, or else its text, cut just past the limit.
func readUpload(r *request, name string) (store.Upload, error) {
	text := r.form().get(name)
	box := []byte(text[:min(len(text), pdn.MaxBytes+1)])
	parts := r.c.Request().MultipartForm
	if parts == nil || len(parts.File[name]) == 0 {
		return store.Upload{Content: box, Box: box}, nil
	}
	file, err := parts.File[name][0].Open()
	if err != nil {
		return store.Upload{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, pdn.MaxBytes+1))
	if len(data) == 0 {
		return store.Upload{Box: box}, err // which is refused, and so leaves the box as it was
	}
	return store.Upload{Content: data}, err
}
