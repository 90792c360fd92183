package handlers

import (
	"crypto/rand"

	"dam/internal/store"
	"dam/internal/upload"
)

const (
	largeUpload = 64 << 10
	// uploadRoom is the bytes that all uploads take at most, in memory and again in the database.
	uploadRoom = 96 << 20
)

// uploads keeps recent uploads, so that a file's list of games has an address: in
// memory, which needs no database, and where instances share one also in that.
type uploads struct {
	shelves *upload.Shelves
	store   *store.Store
}

func newUploads(db *store.Store) uploads {
	return uploads{upload.NewShelves(uploadRoom), db}
}

// keep reads an upload, and returns it with a token that cannot be guessed.
func (u uploads) keep(r *request, sent store.Upload) (file *upload.File, token string, err error) {
	token, sent.Lifetime = rand.Text(), store.UploadLifetime
	if file, err = u.shelve(r, token, sent); err != nil || !u.store.IsShared() {
		return file, token, err
	}
	sent.Box = []byte(file.Box)
	shelf := store.Shelf{Large: len(sent.Content) > largeUpload, Room: uploadRoom / 2}
	if err := u.store.KeepUpload(r.ctx(), token, sent, shelf, r.site.now()); err != nil {
		r.site.log.WarnContext(r.ctx(), "only this instance has an upload", "error", err)
	}
	return file, token, nil
}

func (u uploads) shelve(r *request, token string, sent store.Upload) (file *upload.File, err error) {
	if refused := r.allowance.time(func() { file, err = upload.Read(r.ctx(), sent.Content, sent.Box) }); refused != nil {
		return nil, refused
	}
	if err == nil {
		u.shelves.Add(token, file, sent.Lifetime)
	}
	return file, err
}

// find returns the file with a token, or nil.
func (u uploads) find(r *request, token string) (*upload.File, error) {
	return u.shelves.Find(r.ctx(), token, func() (*upload.File, error) {
		if !u.store.IsShared() {
			return nil, nil
		}
		sent, found, err := u.store.Upload(r.ctx(), token, r.site.now())
		if r.ctx().Err() != nil || !r.didRead(err) || !found {
			return nil, r.ctx().Err()
		}
		return u.shelve(r, token, sent)
	})
}
