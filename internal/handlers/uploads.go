package handlers

import (
	"crypto/rand"

	"github.com/hashicorp/golang-lru/v2/expirable"

	"dam/internal/store"
)

const largeUpload = 64 << 10

// A few large uploads cannot push out the many small ones. Each kind takes 32 MB at most.
var smallUploads, largeUploads = store.Shelf{Room: 500}, store.Shelf{Large: true, Room: 16}

// uploads keeps recent uploads, so that a file's list of games has an address: in
// memory, which needs no database, and where instances share one also in that.
type uploads struct {
	shelves map[store.Shelf]*expirable.LRU[string, store.Upload]
	store   *store.Store
}

func newUploads(db *store.Store) uploads {
	u := uploads{map[store.Shelf]*expirable.LRU[string, store.Upload]{}, db}
	for _, shelf := range []store.Shelf{smallUploads, largeUploads} {
		u.shelves[shelf] = expirable.NewLRU[string, store.Upload](shelf.Room, nil, store.UploadLifetime)
	}
	return u
}

// keep returns a token that cannot be guessed.
func (u uploads) keep(r *request, file store.Upload) (token string) {
	token, shelf := rand.Text(), smallUploads
	if max(len(file.Content), len(file.Box)) > largeUpload {
		shelf = largeUploads
	}
	if u.shelves[shelf].Add(token, file); u.store.IsShared() {
		if err := u.store.KeepUpload(r.ctx(), token, file, shelf, r.site.now()); err != nil {
			r.site.log.WarnContext(r.ctx(), "only this instance has an upload", "error", err)
		}
	}
	return token
}

func (u uploads) find(r *request, token string) (file store.Upload, found bool) {
	for _, shelf := range u.shelves {
		if file, found = shelf.Get(token); found {
			return file, true
		}
	}
	if u.store.IsShared() {
		var err error
		file, found, err = u.store.Upload(r.ctx(), token)
		r.didRead(err)
	}
	return file, found
}
