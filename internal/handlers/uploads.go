package handlers

import (
	"crypto/rand"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
)

const (
	uploadLifetime = time.Hour
	// A few large uploads cannot push out the many small ones. Each kind takes 32 MB at most.
	largeUpload                = 64 << 10
	smallUploads, largeUploads = 500, 16
)

// upload is the text of a file of games.
type upload struct {
	text []byte
	// box is what goes back in the text box: the same bytes, if they were pasted.
	box []byte
}

// uploads keeps recent uploads in memory, so that a file's list of games has an address.
type uploads struct {
	small, large *expirable.LRU[string, upload]
}

func newUploads() uploads {
	return uploads{
		expirable.NewLRU[string, upload](smallUploads, nil, uploadLifetime),
		expirable.NewLRU[string, upload](largeUploads, nil, uploadLifetime),
	}
}

// keep returns a token that cannot be guessed.
func (u uploads) keep(file upload) (token string) {
	shelf := u.small
	if max(len(file.text), len(file.box)) > largeUpload {
		shelf = u.large
	}
	token = rand.Text()
	shelf.Add(token, file)
	return token
}

func (u uploads) find(token string) (upload, bool) {
	if file, found := u.small.Get(token); found {
		return file, true
	}
	return u.large.Get(token)
}
