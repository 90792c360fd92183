package game_test

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestEnding(t *testing.T) {
	const shuffle = "g1-h2 b8-a7 h2-g1 a7-b8 "
	for _, test := range []struct {
		name, fen, paths string
		want             game.Ending
	}{
		{"last piece taken", "W:W22:B18", "c3xe5", game.NoPieces},
		{"blocked", "W:W29:B22,25", "", game.NoMoves},
		{"second time", "W:WK32:BK1", shuffle, game.NotEnded},
		{"third time", "W:WK32:BK1", shuffle + shuffle, game.Repetition},
		{"a man's move starts afresh", "W:W21,K32:BK1,4", shuffle + "a3-b4 h8-g7 " + shuffle, game.NotEnded},
	} {
		if got := gametest.History(t, game.English, test.fen, test.paths).Ending(); got != test.want {
			t.Errorf("%s: %v, want %v", test.name, got, test.want)
		}
	}
}

func TestTwentyFiveMoveDraw(t *testing.T) {
	r := gametest.Rand(3)
	start := gametest.Position(t, game.English, "W:WK29,K32:BK1,K4")
	draws := 0
	for range 200 {
		h := gametest.RandomGame(r, start, game.QuietLimit)
		if h.Len() < game.QuietLimit || h.Position().Occupied().Count() < 4 || h.Ending() == game.Repetition {
			continue
		}
		draws++
		if h.Ending() != game.QuietMoves || h.Slice(0, h.Len()-1).Ending() != game.NotEnded {
			t.Fatalf("%v: not drawn at exactly ply %d", h.Paths(), game.QuietLimit)
		}
	}
	if draws == 0 {
		t.Error("no game reached the limit")
	}
}

func TestWinOnTheLastQuietMoveIsAWin(t *testing.T) {
	// The fiftieth quiet ply shuts light's king in on a1, behind dark's on b2 and c3.
	paths := strings.Repeat("b2-a1 h8-g7 a1-b2 g7-h8 ", 11) + "b2-a1 h8-g7 a1-b2 b4-c3 b2-a1 a3-b2"
	h := gametest.History(t, game.English, "W:WK25:BK4,K17,K18,K21,K30", paths)
	if h.Quiet() != game.QuietLimit || h.Ending() != game.NoMoves {
		t.Errorf("after %d quiet plies: %v, want %v", h.Quiet(), h.Ending(), game.NoMoves)
	}
}

func TestSliceIsIndependent(t *testing.T) {
	h := gametest.History(t, game.Danish, "", "c3-d4 f6-g5")
	want := h.Position()
	branch := h.Slice(0, 1)
	branch.Play(gametest.Path(t, branch.Position(), "b6-a5"))
	if h.Position() != want || h.Paths()[1].String() != "f6-g5" {
		t.Errorf("the original changed to %v", h.Paths())
	}
}

func TestEncodingIsStable(t *testing.T) {
	for want, h := range map[string]*game.History{
		"00354a910a":                 gametest.History(t, game.Danish, "", "c3-d4 f6-e5 d4xf6"),
		"04000000100000240000000010": gametest.History(t, game.Danish, "W:WK29:B19,22", ""),
	} {
		if got := hex.EncodeToString(h.Encode(nil)); got != want {
			t.Errorf("%v encodes as %s, want %s", h.Paths(), got, want)
		}
	}
}

func TestEncodingRoundTrips(t *testing.T) {
	r := gametest.Rand(4)
	for i := range 400 {
		start := game.Start(game.Variants[i%len(game.Variants)])
		if i%4 > 1 {
			start = gametest.RandomPosition(r, start.Variant(), game.MaxPieces)
		}
		h := gametest.RandomGame(r, start, 200)
		got, err := game.DecodeHistory(h.Encode(nil))
		if err != nil || got.At(0) != start || !slices.Equal(got.Paths(), h.Paths()) {
			t.Fatalf("%v %v does not read back: %v", start, h.Paths(), err)
		}
	}
}

func FuzzDecodeHistory(f *testing.F) {
	f.Add(gametest.RandomGame(gametest.Rand(5), game.Start(game.Danish), 60).Encode(nil))
	f.Add(gametest.History(f, game.English, "W:WK29:B19,22", "a1-b2").Encode(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		h, err := game.DecodeHistory(data)
		if err != nil {
			return
		}
		for ply, path := range h.Paths() {
			if !slices.Contains(h.At(ply).Paths(), path) {
				t.Fatalf("accepted %v in %v", path, h.At(ply))
			}
		}
	})
}
