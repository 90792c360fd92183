package store

import (
	"context"
	"time"
)

// Upload is the text of a file of games.
type Upload struct {
	Content []byte
	// Box is what goes back in the text box: the same bytes, if they were pasted.
	Box []byte
}

// Shelf is the uploads of one size, and how many of them are kept.
type Shelf struct {
	Large bool
	Room  int
}

// KeepUpload lets other instances find an upload. The oldest on its shelf make way.
func (s *Store) KeepUpload(ctx context.Context, token string, u Upload, shelf Shelf, now time.Time) error {
	return s.write(ctx, func(ctx context.Context, tx transaction) error {
		_, err := tx.exec(ctx, `
			DELETE FROM uploads WHERE large = $1 AND token NOT IN (SELECT token FROM uploads WHERE large = $1 ORDER BY added DESC LIMIT $2)`,
			shelf.Large, shelf.Room-1)
		if err == nil {
			_, err = tx.exec(ctx, `INSERT INTO uploads (token, added, large, content, box) VALUES ($1, $2, $3, $4, $5)`,
				token, now.Unix(), shelf.Large, u.Content, u.Box)
		}
		return err
	})
}

// Upload returns the upload with a token, if it is kept.
func (s *Store) Upload(ctx context.Context, token string) (_ Upload, found bool, _ error) {
	if !isToken(token) {
		return Upload{}, false, nil
	}
	kept, err := rows[Upload](ctx, s, `SELECT content, box FROM uploads WHERE token = $1`, token)
	if len(kept) == 0 {
		return Upload{}, false, err
	}
	return kept[0], true, nil
}

// UploadLifetime is the longest that an upload is kept.
const UploadLifetime = time.Hour

// ExpireUploads deletes those that would outlive their time before the next call.
func (s *Store) ExpireUploads(ctx context.Context, nextCall time.Time) error {
	return s.write(ctx, func(ctx context.Context, tx transaction) error {
		_, err := tx.exec(ctx, `DELETE FROM uploads WHERE added < $1`, nextCall.Add(-UploadLifetime).Unix())
		return err
	})
}
