package handlers

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/pdn"
	"dam/internal/play"
	"dam/internal/review"
)

const (
	// maxImportBytes lets a file of the greatest size through, even pasted and percent-encoded.
	maxImportBytes = 3*pdn.MaxBytes + maxFormBytes
	// importTime is many times what the largest real file takes.
	importTime = 10 * time.Second
)

func exportFreeGame(v *visit) error {
	t, err := freeTable(v)
	if err != nil {
		return err
	}
	return v.export(t.game.Review(), v.today().Date().Format("2006.01.02"))
}

func exportReviewed(v *visit) error {
	g, err := v.reviewed()
	if err != nil {
		return err
	}
	return v.export(g, "")
}

func (v *visit) export(g review.Game, date string) error {
	variant := g.History.At(0).Variant()
	var names [2]string
	if !g.Imported {
		names[g.Side] = v.words.T("export.player")
		names[g.Side.Other()] = v.words.T("export.computer", v.words.T("level."+g.Level.String()))
	}
	header := pdn.Header{Event: v.words.T("variant." + variant.String()), Date: date, Light: names[game.Light], Dark: names[game.Dark]}
	header.Result = results(variant)[g.Outcome]
	v.c.Response().Header().Set("Content-Disposition", `attachment; filename="dam.pdn"`)
	return v.send(http.StatusOK, "application/x-draughts-pdn; charset=utf-8", []byte(pdn.Format(header, g.History)))
}

// results has the Result tag of each [review.Outcome].
func results(v game.Variant) []string {
	return []string{
		review.Unfinished: "*", review.Drawn: pdn.Draw,
		review.LightWon: pdn.WinFor(game.Light, v), review.DarkWon: pdn.WinFor(game.Dark, v),
	}
}

func showImport(v *visit) error {
	return v.render(http.StatusOK, "import-page", view.ImportPage{Frame: v.importFrame()})
}

func (v *visit) importFrame() view.Frame {
	frame := v.frame("import")
	frame.Address.Path = "/import"
	return frame
}

// importGames shows what a file holds. It changes no game: that takes a further tap.
func importGames(v *visit) error {
	data, err := v.upload("pdn")
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(v.ctx(), importTime)
	defer cancel()
	var games []pdn.Game
	_, err = v.think(func(bool) (_ ai.Result, err error) {
		began := time.Now()
		games, err = pdn.Read(ctx, data)
		return ai.Result{Took: time.Since(began)}, err
	})

	page := view.ImportPage{Frame: v.importFrame()}
	if pasted := v.field("pdn"); len(pasted) <= pdn.MaxBytes {
		page.Pasted = pasted
	}
	if e, refused := errors.AsType[*pdn.Error](err); refused {
		page.Problem = view.ExplainPDN(v.words, e)
		status := http.StatusBadRequest
		if e.Cause == pdn.TooLarge {
			status = http.StatusRequestEntityTooLarge
		}
		return v.render(status, "import-page", page)
	} else if errors.Is(err, context.DeadlineExceeded) {
		page.Problem = v.words.T("pdn.too-slow")
		return v.render(http.StatusBadRequest, "import-page", page)
	} else if err != nil {
		return err
	}

	var usual play.Settings
	if free, err := load(v, gameCookie, play.DecodeGame); err == nil {
		usual = free.Settings()
	}
	for i, g := range games {
		// A bare FEN says nothing of its rules, so it gets those that the player uses.
		if other := g.Alternative; other != nil && other.Len() == 0 && g.Header == (pdn.Header{}) && other.At(0).Variant() == usual.Variant {
			games[i].History, games[i].Alternative = other, g.History
		}
	}
	page.List(v.words, games, func(g pdn.Game, h *game.History) review.Game {
		outcome := max(slices.Index(results(h.At(0).Variant()), g.Result), 0)
		if g.Stopped != nil {
			outcome = 0
		}
		return review.Game{History: h, Side: game.Light, Level: usual.Level, Imported: true, Outcome: review.Outcome(outcome)}
	})
	if !page.HasGame() {
		return v.render(http.StatusBadRequest, "import-page", page)
	}
	return v.render(http.StatusOK, "import-page", page)
}

// upload returns the file in a field, or else its text.
func (v *visit) upload(name string) ([]byte, error) {
	file, header, err := v.c.Request().FormFile(name)
	if err != nil {
		return []byte(v.field(name)), nil // the form is parsed, so there is just no file
	}
	defer file.Close()
	if header.Size == 0 {
		return []byte(v.field(name)), nil
	}
	return io.ReadAll(io.LimitReader(file, pdn.MaxBytes+1))
}
