package handlers

import (
	"net/http"

	"dam/internal/handlers/view"
	"dam/internal/match"
	"dam/internal/pdn"
)

// export answers with a game as a file.
func export(r *request, sheet match.Sheet, date string) error {
	r.c.Response().Header().Set("Content-Disposition", `attachment; filename="dam.pdn"`)
	return r.send(http.StatusOK, "application/x-draughts-pdn; charset=utf-8", []byte(pdn.Write(view.TreeOf(r.words, sheet, date))))
}
