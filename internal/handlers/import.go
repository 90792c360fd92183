package handlers

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"strconv"

	"dam/internal/handlers/view"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/play"
	"dam/internal/store"
	"dam/internal/upload"
	"dam/templates"
)

// maxImportBytes lets a file of the greatest size through, even pasted and percent-encoded.
const maxImportBytes = 3*pdn.MaxBytes + maxFormBytes

// imports shows what a file holds. It changes no game: that takes a further tap.
type imports struct{ uploads uploads }

func (imports) showForm(r *request) error {
	return r.render(http.StatusOK, templates.ImportPage(view.ImportPage{Frame: importFrame(r)}))
}

// receive sends a browser on to an address that it can go back to, and answers a program at once.
func (h imports) receive(r *request) error {
	sent, err := readUpload(r, "pdn")
	if err != nil {
		return err
	}
	file, token, err := h.uploads.keep(r, sent)
	if err != nil {
		return err
	}
	list := view.ListPlace{Token: token}
	if r.isNavigation() {
		return r.redirect(list.URL())
	}
	return listGames(r, file, list)
}

// show answers with a page of a file's list. The file's name leads to the address with its token, which can be passed on.
func (h imports) show(r *request) error {
	list := view.ListPlace{Token: r.c.Param("file"), Query: match.OneLine(r.query().visible().get("q"))}
	list.Page, _ = strconv.Atoi(r.query().get("page"))
	if token := r.tokenOf(list.Token); token != "" {
		list.Token = token
		return r.redirect(list.URL())
	}
	file, err := h.uploads.find(r, list.Token)
	if file == nil || err != nil {
		return sayGone(r, err)
	}
	return listGames(r, file, list)
}

// open leads to one of a file's games, or to the list if there is no such game to show.
func (h imports) open(r *request) error {
	token := cmp.Or(r.tokenOf(r.c.Param("file")), r.c.Param("file"))
	file, err := h.uploads.find(r, token)
	if file == nil || err != nil {
		return sayGone(r, err)
	}
	number, _ := strconv.Atoi(r.c.Param("game"))
	if number < 1 || number > len(file.Games) || file.Games[number-1].Stopped != nil || file.Games[number-1].LacksNotes {
		return r.redirect(view.GameInList(token, max(min(number, len(file.Games)), 1)))
	}
	r.rememberFile(token)
	sheets := file.Games[number-1].Sheets(play.UsualSettings(r.player).Variant)
	return r.redirect(view.ImportedURL(sheets[0], view.Setting{File: fileName(token), Game: number}))
}

// sayGone answers for a file that was not found, unless an error is the reason.
func sayGone(r *request, err error) error {
	if err != nil {
		return err
	}
	page := view.ImportPage{Frame: importFrame(r), Problem: r.words.T("import.gone")}
	return r.render(http.StatusNotFound, templates.ImportPage(page))
}

func importFrame(r *request) view.Frame {
	frame := r.frame("import")
	frame.Section = "analysis"
	return frame
}

func listGames(r *request, file *upload.File, at view.ListPlace) error {
	page := view.ImportPage{Frame: importFrame(r), Pasted: match.Visible(file.Box)}
	page.Unlisted = true
	status := http.StatusBadRequest
	switch fault, isFault := errors.AsType[*pdn.Error](file.Refusal); {
	case isFault:
		if page.Problem = view.ExplainPDN(r.words, fault); fault.Cause == pdn.TooLarge {
			status = http.StatusRequestEntityTooLarge
		}
	case file.Refusal != nil:
		page.Problem = r.words.T("pdn.too-slow")
	default:
		if err := r.allowance.time(func() { page.Show(file, at, fileName(at.Token), play.UsualSettings(r.player)) }); err != nil {
			return err
		}
		if file.HasGame() {
			status = http.StatusOK
		}
	}
	if len(file.Games) > 1 {
		r.rememberFile(at.Token)
	}
	return r.render(status, templates.ImportPage(page))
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
