package store

import (
	"context"
	"time"
)

const (
	// UploadLifetime is the longest that an upload is kept.
	UploadLifetime = time.Hour
	// uploadSkew is how far ahead another instance's clock may be. An upload from
	// later than that was dated by a wrong clock, and would otherwise stay until then.
	uploadSkew = 5 * time.Minute
	// uploadRowBytes is added to each upload's size, so that a shelf also has few rows.
	uploadRowBytes = 16 << 10
)

// Upload is the text of a file of games.
type Upload struct {
	Content []byte
	// Box is what goes back in the text box: the same bytes, if they were pasted.
	Box []byte
	// Lifetime is the time that it has left.
	Lifetime time.Duration
}

// Shelf is the uploads of one size, and how many bytes of them are kept.
type Shelf struct {
	Large bool
	Room  int
}

// KeepUpload lets other instances find a new upload. The oldest on its shelf make way.
func (s *Store) KeepUpload(ctx context.Context, token string, u Upload, shelf Shelf, now time.Time) error {
	return s.write(ctx, func(ctx context.Context, tx transaction) error {
		_, err := tx.exec(ctx, `
			DELETE FROM uploads WHERE token IN (
				SELECT token FROM (
					SELECT token, SUM($1 + COALESCE(length(content), 0) + COALESCE(length(box), 0)) OVER (ORDER BY added DESC, token) AS with_newer
					FROM uploads WHERE large = $2
				) AS shelf WHERE with_newer > $3)`,
			uploadRowBytes, shelf.Large, shelf.Room-uploadRowBytes-len(u.Content)-len(u.Box))
		if err == nil {
			_, err = tx.exec(ctx, `INSERT INTO uploads (token, added, large, content, box) VALUES ($1, $2, $3, $4, $5)`,
				token, now.Unix(), shelf.Large, u.Content, u.Box)
		}
		return err
	})
}

// Upload returns the upload with a token, if it is kept and has time left.
func (s *Store) Upload(ctx context.Context, token string, now time.Time) (_ Upload, found bool, _ error) {
	if !isToken(token) {
		return Upload{}, false, nil
	}
	kept, err := rows[struct {
		Content, Box []byte
		Added        int64
	}](ctx, s, `SELECT content, box, added FROM uploads WHERE token = $1 AND added BETWEEN $2 AND $3`,
		token, now.Add(-UploadLifetime).Unix(), now.Add(uploadSkew).Unix())
	if len(kept) == 0 {
		return Upload{}, false, err
	}
	age := max(now.Sub(time.Unix(kept[0].Added, 0)), 0)
	return Upload{kept[0].Content, kept[0].Box, UploadLifetime - age}, true, nil
}

// ExpireUploads deletes those that would outlive their time before the next call, and those that a wrong clock has dated ahead.
func (s *Store) ExpireUploads(ctx context.Context, nextCall time.Time) error {
	return s.write(ctx, func(ctx context.Context, tx transaction) error {
		_, err := tx.exec(ctx, `DELETE FROM uploads WHERE added NOT BETWEEN $1 AND $2`, nextCall.Add(-UploadLifetime).Unix(), nextCall.Add(uploadSkew).Unix())
		return err
	})
}
