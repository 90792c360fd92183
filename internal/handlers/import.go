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

func showImport(r *request) error {
	return r.render(http.StatusOK, templates.ImportPage(view.ImportPage{Frame: importFrame(r)}))
}

func importFrame(r *request) view.Frame {
	frame := r.frame("import")
	frame.Address.Path = "/import"
	return frame
}

// importGames shows what a file holds. It changes no game: that takes a further tap.
func importGames(r *request) error {
	data, err := upload(r, "pdn")
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.ctx(), importTime)
	defer cancel()
	var games []pdn.Game
	if refused := r.allowance.spend(func(bool) time.Duration {
		began := time.Now()
		games, err = pdn.Read(ctx, data)
		return time.Since(began)
	}); refused != nil {
		return refused
	}

	page := view.ImportPage{Frame: importFrame(r)}
	if pasted := r.form().get("pdn"); len(pasted) <= pdn.MaxBytes {
		page.Pasted = pasted
	}
	if e, refused := errors.AsType[*pdn.Error](err); refused {
		page.Problem = view.ExplainPDN(r.words, e)
		status := http.StatusBadRequest
		if e.Cause == pdn.TooLarge {
			status = http.StatusRequestEntityTooLarge
		}
		return r.render(status, templates.ImportPage(page))
	} else if errors.Is(err, context.DeadlineExceeded) {
		page.Problem = r.words.T("pdn.too-slow")
		return r.render(http.StatusBadRequest, templates.ImportPage(page))
	} else if err != nil {
		return err
	}

	usual := play.UsualSettings(r.player)
	for i, g := range games {
		// A bare FEN says nothing of its rules, so it gets those that the player uses.
		if other := g.Alternative; other != nil && other.Len() == 0 && g.Header == (pdn.Header{}) && other.At(0).Variant() == usual.Variant {
			games[i].History, games[i].Alternative = other, g.History
		}
	}
	page.List(r.words, games, usual.Opponent)
	if !page.HasGame() {
		return r.render(http.StatusBadRequest, templates.ImportPage(page))
	}
	return r.render(http.StatusOK, templates.ImportPage(page))
}

// upload returns the file in a field, or else its text.
func upload(r *request, name string) ([]byte, error) {
	file, header, err := r.c.Request().FormFile(name)
	if err != nil {
		return []byte(r.form().get(name)), nil // the form is parsed, so there is just no file
	}
	defer file.Close()
	if header.Size == 0 {
		return []byte(r.form().get(name)), nil
	}
	return io.ReadAll(io.LimitReader(file, pdn.MaxBytes+1))
}
