package store

import (
	"context"
	"slices"
)

// ShareKeys adds an instance's cookie keys to those of the others, and returns them all, the one to sign with first.
// An instance that has none gives a spare one, which is taken only if nobody has any.
func (s *Store) ShareKeys(ctx context.Context, own []string, spare string) ([]string, error) {
	for {
		shared, err := rows[string](ctx, s, `SELECT secret FROM cookie_keys ORDER BY number`)
		lacking := slices.DeleteFunc(slices.Clone(own), func(key string) bool { return slices.Contains(shared, key) })
		if err != nil || len(shared) > 0 && len(lacking) == 0 {
			return shared, err
		}
		// If another instance takes the number first, the next round sees its key.
		if err := s.write(ctx, func(ctx context.Context, tx transaction) error {
			_, err := tx.exec(ctx, `
				INSERT INTO cookie_keys (number, secret) SELECT coalesce(max(number), 0) + 1, $1 FROM cookie_keys
				HAVING count(*) = $2 ON CONFLICT DO NOTHING`, append(lacking, spare)[0], len(shared))
			return err
		}); err != nil {
			return nil, err
		}
	}
}
