package handlers

import (
	"net/http"

	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/match"
	"dam/internal/pdn"
)

// export answers with a game as a file.
func export(r *request, sheet match.Sheet, date string) error {
	header := pdn.Header{
		Event: view.VariantName(r.words, sheet.Variant()), Date: date, Result: pdn.ResultTag(sheet.Outcome, sheet.Variant()),
		Light: view.SeatName(r.words, sheet.Seats[game.Light]), Dark: view.SeatName(r.words, sheet.Seats[game.Dark]),
	}
	r.c.Response().Header().Set("Content-Disposition", `attachment; filename="dam.pdn"`)
	return r.send(http.StatusOK, "application/x-draughts-pdn; charset=utf-8", []byte(pdn.Format(header, sheet.History)))
}
