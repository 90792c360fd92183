package handlers

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"dam/internal/handlers/view"
	"dam/internal/pdn"
	"dam/internal/play"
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
	return r.render(http.StatusOK, templates.ImportPage(view.ImportPage{Frame: r.frame("import")}))
}

// receive sends a browser on to an address that it can go back to, and answers a program at once.
func (h imports) receive(r *request) error {
	file, err := readUpload(r, "pdn")
	switch {
	case err != nil:
		return err
	case r.isNavigation():
		return r.redirect("/import/" + h.uploads.keep(file))
	default:
		return listGames(r, file)
	}
}

func (h imports) show(r *request) error {
	if file, found := h.uploads.find(r.c.Param("token")); found {
		return listGames(r, file)
	}
	page := view.ImportPage{Frame: r.frame("import"), Problem: r.words.T("import.gone")}
	return r.render(http.StatusNotFound, templates.ImportPage(page))
}

func listGames(r *request, file upload) error {
	page := view.ImportPage{Frame: r.frame("import")}
	if page.Unlisted = true; file.pasted && len(file.text) <= pdn.MaxBytes {
		page.Pasted = string(file.text)
	}
	games, err := readGames(r, file.text)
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
		usual := play.UsualSettings(r.player)
		for i := range games {
			games[i].Assume(usual.Variant)
		}
		if page.List(r.words, games, usual.Opponent); page.HasGame() {
			status = http.StatusOK
		}
	}
	return r.render(status, templates.ImportPage(page))
}

// readGames reads a file on the client's allowance.
func readGames(r *request, text []byte) (games []pdn.Game, err error) {
	ctx, cancel := context.WithTimeout(r.ctx(), importTime)
	defer cancel()
	if refused := r.allowance.spend(func(bool) time.Duration {
		began := time.Now()
		games, err = pdn.Read(ctx, text)
		return time.Since(began)
	}); refused != nil {
		return nil, refused
	}
	return games, err
}

// readUpload returns the file in a field, or else its text, cut just past the limit.
func readUpload(r *request, name string) (upload, error) {
	text := r.form().get(name)
	pasted := upload{[]byte(text[:min(len(text), pdn.MaxBytes+1)]), true}
	file, header, err := r.c.Request().FormFile(name)
	if err != nil {
		return pasted, nil //nolint:nilerr // The form is parsed, so there is just no file.
	}
	defer file.Close()
	if header.Size == 0 {
		return pasted, nil
	}
	data, err := io.ReadAll(io.LimitReader(file, pdn.MaxBytes+1))
	return upload{text: data}, err
}
