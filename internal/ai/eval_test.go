package ai

import (
	"testing"

	"dam/internal/game"
	"dam/internal/game/gametest"
)

func TestEvaluationFavours(t *testing.T) {
	for _, test := range []struct{ term, better, worse string }{
		{"a man more", "W:W21,22,23:B10,11", "W:W21,22:B10,11"},
		{"a king over a man", "W:WK22,23:B10,11", "W:W22,23:B10,11"},
		{"advancing", "W:W6,22:B4,12", "W:W26,22:B4,12"},
		{"the back row", "W:W21-25,28-32:B1-10", "W:W21-29,31:B1-10"},
		{"the centre", "W:WK18,30:B1,2", "W:WK29,30:B1,2"},
		{"trades when ahead", "W:W22,23,24:B10,11", "W:W21-32:B1-4,5-8,10-12"},
		{"closing in when ahead", "W:WK14,K15:BK1", "W:WK18,K19:BK1"},
	} {
		for _, v := range game.Variants {
			better, worse := Evaluate(gametest.Position(t, v, test.better)), Evaluate(gametest.Position(t, v, test.worse))
			if better <= worse {
				t.Errorf("%v, %s: %d against %d", v, test.term, better, worse)
			}
		}
	}
}

func TestEvaluationIsTheSameForBothColours(t *testing.T) {
	r := gametest.Rand(1)
	for i := range 2000 {
		p := gametest.RandomPosition(r, game.Variants[i%2], game.MaxPieces)
		turned := game.NewPosition(p.Variant(), p.Turn().Other(),
			p.Pieces(game.Dark).Turned(), p.Pieces(game.Light).Turned(), p.Kings().Turned())
		if a, b, c := Evaluate(p), Evaluate(turned), -Evaluate(p.Pass()); a != b || a != c {
			t.Fatalf("%v: %d, turned %d, for the opponent %d", p, a, b, -c)
		}
	}
}

func TestKingValue(t *testing.T) {
	for v, want := range map[game.Variant]Score{game.Danish: 200, game.English: 50} {
		if got := Material(gametest.Position(t, v, "W:WK22:B10")); got != want {
			t.Errorf("%v: a king leads a man by %d, want %d", v, got, want)
		}
	}
}
