package play

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/player"
	"dam/internal/testkit/gametest"
)

// doubleJump lets c3 take two men, by e5 to g7.
const doubleJump = "W:W22,29,30:B1,11,18"

func gameAt(t *testing.T, fen string) *Game {
	t.Helper()
	g := New(1, 2, FirstSettings)
	if fen != "" {
		g.Match = match.New(g.Match.Seats(), gametest.History(t, game.Danish, fen, ""))
	}
	return g
}

func square(name string) game.Square {
	s, _ := game.ParseSquare(name)
	return s
}

func tap(t *testing.T, g *Game, squares string) {
	t.Helper()
	for name := range strings.FieldsSeq(squares) {
		if err := g.Tap(square(name)); err != nil {
			t.Fatalf("tap on %s: %v", name, err)
		}
	}
}

func reply(t *testing.T, g *Game, path string) {
	t.Helper()
	must(t, g.Match.Play(g.Side.Other(), gametest.Path(t, g.Match.Position(), path)))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryPathCanBeTapped(t *testing.T) {
	for _, row := range gametest.Table(t, "../game/testdata/moves.tsv") {
		p := gametest.Position(t, gametest.Variant(t, row[0]), row[1])
		for _, path := range p.Paths() {
			g := NewFrom(1, 2, Settings{Opponent: opponent.Easy, Side: p.Turn()}, game.NewHistory(p))
			for i, s := range path.Squares() {
				if i > 0 && !g.Marks.Selection.Targets(p).Has(s) || g.Match.Position() != p {
					t.Fatalf("%v: %v is not offered at hop %d", p, path, i)
				}
				must(t, g.Tap(s))
			}
			if got := g.Match.History().Paths(); len(got) != 1 || got[0] != path {
				t.Fatalf("%v: tapping %v played %v", p, path, got)
			}
		}
	}
}

func TestForbiddenTapSaysWhyAndChangesNothing(t *testing.T) {
	for _, test := range []struct {
		fen, before, tap string
		want             error
	}{
		{"", "", "d4", game.NoPiece},
		{"", "", "b6", game.WrongSide},
		{"", "", "a1", game.Blocked},
		{"", "c3", "e5", game.OutOfReach},
		{"", "c3 d4", "e3", match.NotYourTurn},
		{doubleJump, "", "a1", game.MustCapture},
		{doubleJump, "c3", "b4", game.MustCapture},
		{doubleJump, "c3 e5", "a1", game.MustContinue},
		{"W:W22:B18", "c3 e5", "e5", match.GameOver},
	} {
		g := gameAt(t, test.fen)
		tap(t, g, test.before)
		before := g.Encode(MaxFreeBytes)
		if err := g.Tap(square(test.tap)); !errors.Is(err, test.want) || !reflect.DeepEqual(g.Encode(MaxFreeBytes), before) {
			t.Errorf("%q, then %s: %v, want %v and no change", test.before, test.tap, err, test.want)
		}
	}
}

func TestDoubleTapKeepsThePiece(t *testing.T) {
	g := gameAt(t, doubleJump)
	tap(t, g, "c3 c3 e5 e5 g7")
	if got := g.Match.History().Paths()[0].String(); got != "c3xe5xg7" {
		t.Errorf("played %s", got)
	}
}

func TestUndoAndRedo(t *testing.T) {
	g := gameAt(t, "")
	tap(t, g, "c3 b4")
	reply(t, g, "f6-g5")
	tap(t, g, "b4 a5")
	for _, step := range []struct {
		do    func() error
		plies int
	}{{g.Undo, 2}, {g.Undo, 0}, {g.Redo, 2}, {g.Redo, 3}, {g.Undo, 2}} {
		must(t, step.do())
		if g.Match.History().Len() != step.plies {
			t.Fatalf("%d plies, want %d", g.Match.History().Len(), step.plies)
		}
	}
	tap(t, g, "g3 h4")
	if err := g.Redo(); !errors.Is(err, match.NothingToRedo) {
		t.Errorf("redo after a new move: %v", err)
	}
}

func TestUndoInMidCaptureTakesBackOnlyTheJumps(t *testing.T) {
	g := gameAt(t, "W:W22,29,30:B1,11,14")
	tap(t, g, "a1 b2")
	reply(t, g, "c5-d4")
	tap(t, g, "c3 e5")
	must(t, g.Undo())
	if g.Match.History().Len() != 2 || g.Marks != (Marks{}) {
		t.Errorf("%v, holding %v", g.Match.History().Paths(), g.Marks.Selection)
	}
}

func TestTheComputersOpeningMoveCannotBeUndone(t *testing.T) {
	g := New(1, 2, Settings{Opponent: opponent.Easy, Variant: game.English})
	reply(t, g, "f6-e5")
	if err := g.Undo(); !errors.Is(err, match.NothingToUndo) || g.InProgress() {
		t.Errorf("undo: %v; in progress: %v", err, g.InProgress())
	}
}

func TestOnlyTheFirstResultCounts(t *testing.T) {
	g := gameAt(t, "")
	must(t, g.Resign())
	if _, counts := g.settle(); counts {
		t.Error("a game with no move counted")
	}
	must(t, g.Undo())
	tap(t, g, "c3 d4")
	must(t, g.Resign())
	if result, counts := g.settle(); !counts || result.Result != player.Loss || result.Moves != 1 || g.IsPractice() {
		t.Errorf("resigning: %v, %v", result, counts)
	}
	must(t, g.Undo())
	must(t, g.Resign())
	if _, counts := g.settle(); counts || !g.IsPractice() {
		t.Error("the second result counted")
	}
}

func TestASetUpPositionDoesNotCount(t *testing.T) {
	g := NewFrom(1, 2, FirstSettings, gametest.History(t, game.Danish, "W:W22:B18", ""))
	tap(t, g, "c3 e5")
	if _, counts := g.settle(); counts || g.State() != Won {
		t.Errorf("%v, counted: %v", g.State(), counts)
	}
}
