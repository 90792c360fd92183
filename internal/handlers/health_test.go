package handlers_test

import (
	"fmt"
	"testing"
)

func TestHealthSaysWhetherTheDatabaseWorks(t *testing.T) {
	s := newSite(t)
	health := func() string {
		_ = s.config.Store.Retry(t.Context())
		plain := s.player().Get("/healthz")
		return fmt.Sprintln(plain.Status, s.player().Get("/healthz?database=1").Status) + plain.Body
	}
	s.sql("ALTER TABLE uptime RENAME TO away")
	equal(t, "without it", health(), "200 503\nok, but the database does not work\n")
	s.sql("ALTER TABLE away RENAME TO uptime")
	equal(t, "with it", health(), "200 200\nok\n")
}
