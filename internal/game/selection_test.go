package game_test

import (
	"errors"
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestSelectionFollowsTaps(t *testing.T) {
	p := gametest.Position(t, game.Danish, "W:W22,32:B11,18") // c3 must take d4 and f6
	for _, c := range []struct {
		taps, selection, move string
		err                   error
	}{
		{taps: "c3", selection: "c3"},
		{taps: "c3 c3", selection: "c3"},
		{taps: "c3 e5", selection: "c3-e5"},
		{taps: "c3 e5 g1", selection: "c3-e5", err: game.MustContinue},
		{taps: "c3 e5 g7", move: "c3xe5xg7"},
		{taps: "a3", err: game.NoPiece},
	} {
		var selection game.Selection
		var path *game.Path
		var err error
		for name := range strings.FieldsSeq(c.taps) {
			square, _ := game.ParseSquare(name)
			selection, path, err = selection.Tap(p, square)
		}
		move := ""
		if path != nil {
			move = path.String()
		}
		if selection.String() != c.selection || move != c.move || !errors.Is(err, c.err) {
			t.Errorf("%s: selection %q, move %q, error %v; want %q, %q, %v", c.taps, selection, move, err, c.selection, c.move, c.err)
		}
	}
}
