package store

import (
	"strconv"
	"testing"

	"dam/internal/player"
)

func winBy(who player.ID, id uint64) Result {
	r := win(id)
	r.Player, r.Link = who, strconv.FormatUint(id, 10)
	return r
}

func expectListed(t *testing.T, s *Store, who player.ID, want int) []player.Listed {
	t.Helper()
	games, err := s.Games(t.Context(), who)
	if err != nil || len(games) != want {
		t.Fatalf("%s has %d games, want %d; error %v", who, len(games), want, err)
	}
	return games
}

func TestListHasTheLastGamesOnceEach(t *testing.T) {
	s, _ := open(t, t.TempDir())
	s.Count(t.Context(), winBy("other", 999))
	for id := range uint64(player.KeptGames + 5) {
		s.Count(t.Context(), winBy("one", id))
		s.Count(t.Context(), winBy("one", id))
	}
	if games := expectListed(t, s, "one", 200); games[0].Link != "204" || games[199].Link != "5" {
		t.Errorf("from %s to %s", games[0].Link, games[199].Link)
	}
	expectListed(t, s, "other", 1)
	expectGames(t, s, 206)
}

func TestPlayerExpiresAfter400DaysAway(t *testing.T) {
	s, _ := open(t, t.TempDir())
	for id := range uint64(expireAtOnce + 1) {
		s.Count(t.Context(), winBy(player.ID("away"+strconv.FormatUint(id, 10)), id))
	}
	s.Count(t.Context(), winBy("back", 99))
	s.Seen("back", 41)

	must(t, s.Expire(t.Context(), 440))
	expectListed(t, s, "away0", 1)
	must(t, s.Expire(t.Context(), 441))
	expectListed(t, s, "back", 1)
	if left, err := rows[string](t.Context(), s, `SELECT id FROM players UNION SELECT player FROM finished_games`); len(left) != 1 {
		t.Errorf("%d players are left; error %v", len(left), err)
	}
	expectGames(t, s, expireAtOnce+2)
}

func TestForgettingAlsoTakesWhatWaits(t *testing.T) {
	dir := t.TempDir()
	s, _ := open(t, dir)
	s.Count(t.Context(), winBy("one", 1))
	lock := outsider(t, dir)
	exec(t, lock, "BEGIN IMMEDIATE")
	s.Count(t.Context(), winBy("one", 2))
	exec(t, lock, "ROLLBACK")

	must(t, s.Forget(t.Context(), "one"))
	must(t, s.Retry(t.Context()))
	expectListed(t, s, "one", 0)
	expectGames(t, s, 2)
}
