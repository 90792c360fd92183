package handlers

import (
	"cmp"
	"maps"
	"net/http"
	"strings"

	"dam/internal/analysis"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/templates"
)

// draftIn reads the editor's address. If the FEN that was typed is no position, the diagram stays as it was.
func draftIn(r *request) (d view.Draft, err error) {
	query := r.query().visible()
	d.Piece, d.Was = analysis.LightMan, query.get("was")
	d.Position, err = query.position(play.UsualSettings(r.player).Variant)
	was, noWas := game.ParseFEN(d.Position.Variant(), d.Was)
	if noWas == nil && (err != nil || strings.TrimSpace(query.get("fen")) == "") {
		d.Position = was
	}
	err = cmp.Or(err,
		optional(query, "piece", analysis.ParsePiece, &d.Piece),
		optional(query, "side", game.ParseSide, &d.Side),
		optional(query, "chosen", parseSwitch, &d.IsTurnChosen),
	)
	isTyped := query.get("typed") == "1" && d.Position != was
	d.IsTurnChosen = d.IsTurnChosen || isTyped || d.Position.Turn() != d.Position.Variant().FirstSide()
	return d, err
}

func showEditor(r *request) error {
	draft, problem := draftIn(r)
	return drawEditor(r, draft, problem)
}

// placePiece answers a tap on the editor's board.
func placePiece(r *request) error {
	draft, problem := draftIn(r)
	square, err := r.form().square()
	switch problem = cmp.Or(problem, err); {
	case problem != nil:
		return drawEditor(r, draft, problem)
	case square == nil:
		problem = game.NotDarkSquare
	default:
		draft.Position, problem = analysis.Place(draft.Position, draft.Piece, *square)
		draft.Was = ""
	}
	if r.wantsFragment() {
		return drawEditor(r, draft, problem)
	}
	_, notices := noticeOf(problem)
	query := draft.Query()
	maps.Copy(query, saying(notices))
	return r.redirect("/editor?" + query.Encode())
}

func drawEditor(r *request, draft view.Draft, problem error) error {
	status, notices := noticeOf(problem)
	model := view.NewEditor(r.words, draft, append(r.query().visible().notices(), notices...))
	if status != http.StatusOK {
		model.Typed = cmp.Or(r.query().visible().get("fen"), model.Typed)
	}
	if model.Whole = !r.wantsFragment(); !model.Whole {
		return r.fragment(status, "editor", templates.Editor(r.words, model))
	}
	frame := r.frame("editor")
	frame.Script, frame.Section = "js/editor.js", "analysis"
	return r.render(status, templates.EditorPage(frame, model))
}
