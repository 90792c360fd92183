// Package studypages answers for reviews, the analysis board, the editor and imported files.
// Their addresses hold all that they show, so any request can be repeated to no harm.
package studypages

import (
	"dam/internal/compute"
	"dam/internal/handlers/web"
	"dam/internal/review"
	"dam/internal/routes"
	"dam/internal/upload"
)

// Handlers is the pages, and what they depend on.
type Handlers struct {
	Engine  compute.Engine
	Reviews *review.Reviewer
	Uploads *upload.Keeper
}

// AddRoutes adds the pages to a site.
func (h Handlers) AddRoutes(r web.Router) {
	r.Get(routes.Review, h.showReview)
	r.Get(routes.ReviewFromFile, h.showReview)
	r.Get(routes.ReviewExport, exportReview)

	r.Get(routes.NewAnalysis, h.beginAnalysis)
	r.Get(routes.Analysis, h.showAnalysis)
	r.Post(routes.Analysis, h.actOnAnalysis)
	r.Get(routes.AnalysisLines, h.deepen)
	r.Get(routes.AnalysisReview, reviewAnalysis)
	r.Get(routes.AnalysisExport, exportAnalysis)

	r.Get(routes.Editor, showEditor)
	r.Post(routes.Editor, placePiece)

	r.Get(routes.Import, showImportForm)
	r.Upload(routes.Import, MaxImportBytes, h.receiveFile)
	r.Get(routes.File, h.showFile)
	r.Get(routes.GameInFile, h.openGameInFile)
}
