package routes

import (
	"net/url"
	"testing"

	"dam/internal/game"
)

func TestAddresses(t *testing.T) {
	for got, want := range map[string]string{
		Seat.With("A/B?", "C"):                                     "/friend/A%2FB%3F/seat/C",
		GameInFile.With("f", 12):                                   "/import/f/12",
		Query(Stats, Field("done", "")):                            "/stats",
		Query(Learn, Field("variant", game.English)):               "/learn?variant=english",
		Query("?at=1", url.Values{"say": {"a", "b"}}):              "?at=1&say=a&say=b",
		Query(Import, Field("q", "Søren & Åse"), Field("page", 2)): "/import?page=2&q=S%C3%B8ren+%26+%C3%85se",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
