package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestAForbiddenTapNamesTheVeryRule(t *testing.T) {
	for _, test := range []struct {
		variant, fen, taps string
		want               game.Violation
	}{
		{"english", "W:Wd4:Bc3,h8", "d4 b2", game.ManCapturesBackwards},
		{"english", "W:WKc3:Bh8", "c3 e5", game.KingFlies},
		{"house-101", "W:WKa1:Bd4", "a1 e5", game.KingFlies},
		{"house-000", "W:Wc3:Bd4", "c3 b2", game.ManBackwards},
		{"house-000", "W:Wc3:Bd4,f6", "c3 e5 d6", game.MustContinue},
		{"danish", "W:Wc3:Bd4,f6", "c3 g7", game.SkipsLanding},
		{"english", "W:WKe3:Bd4,d6", "e3 e7", game.SkipsLanding},
		{"house-000", "W:Wa1:Bb2,d4,f6", "a1 e5", game.SkipsLanding},
		{"pool", "W:WKa1:Bc3,f4", "a1 d4", game.MustLandToGoOn},
		{"brazilian", "W:Wc3,a5:Bd4,f6,b6", "a5", game.MustTakeMost},
		{"brazilian", "W:Wc3:Bb4,d4,f6", "c3 a5", game.MustTakeMost},
		{"brazilian", "W:Wa1:Bb2,b4,d4,f6", "a1 c3 a5", game.MustTakeMost},
		{"brazilian", "W:Wc3,h2:Bd4", "h2", game.MustCapture},
		{"czech", "W:Wc3,Kh2:Bd4,f6,g3", "c3", game.MustCaptureWithKing},
		{"spanish", "W:Wc3:Bb4,Kd4", "c3 a5", game.MustTakeMostKings},
		{"italian", "W:Wc3:BKd4", "c3 e5", game.ManCapturesKing},
		{"italian", "W:Wa1:BKb2", "a1", game.ManCapturesKing},
		{"italian", "W:Wc3,Kh2:Bb4,g3", "c3", game.MustCaptureWithKing},
		{"italian", "W:WKc3:Bb4,Kb6,Kd4,f6", "c3 a5", game.MustTakeKingFirst},
	} {
		p := gametest.Position(t, gametest.Variant(t, test.variant), test.fen)
		var selection game.Selection
		var err error
		for name := range strings.FieldsSeq(test.taps) {
			if err != nil {
				t.Errorf("%s %s: the tap before %s: %v", test.variant, test.fen, name, err)
			}
			square, _ := game.ParseSquare(name)
			selection, _, err = selection.Tap(p, square)
		}
		if !errors.Is(err, test.want) {
			t.Errorf("%s %s %s: %v, want %s", test.variant, test.fen, test.taps, err, string(test.want))
		}
	}
}

func TestNoTapIsRefusedByARuleThatTheVariantLacks(t *testing.T) {
	r := gametest.Rand(3)
	for i := range 40 * len(game.Variants) {
		v := game.Variants[i%len(game.Variants)]
		p, rules := gametest.RandomPosition(r, v, 8), v.Rules()
		lacks := map[game.Violation]bool{
			game.MustCapture: rules.CaptureIsOptional, game.ManCapturesBackwards: rules.MenCaptureBackwards, game.ManCapturesKing: !rules.MenSpareKings,
			game.KingFlies: rules.KingsFly, game.MustLandToGoOn: !rules.KingsLandToGoOn,
			game.MustTakeMost: !rules.Priorities.Has(game.MostPieces), game.MustCaptureWithKing: !rules.Priorities.Has(game.WithKing),
			game.MustTakeMostKings: !rules.Priorities.Has(game.MostKings), game.MustTakeKingFirst: !rules.Priorities.Has(game.KingFirst),
		}
		for open := []game.Selection{{}}; len(open) > 0; open = open[1:] {
			for square := range game.Board.All {
				next, _, err := open[0].Tap(p, square)
				if rule, _ := errors.AsType[game.Violation](err); lacks[rule] {
					t.Fatalf("%v %v: %v and then %v: %v", v, p, open[0], square, err)
				}
				if len(next.Squares()) > len(open[0].Squares()) {
					open = append(open, next)
				}
			}
		}
	}
}

func TestOnlyPiecesWithALegalCaptureAreBoundToIt(t *testing.T) {
	for variant, want := range map[string]string{"danish": "a5 c3", "brazilian": "c3", "house-110": ""} {
		var got []string
		for s := range gametest.Position(t, gametest.Variant(t, variant), "W:Wc3,a5:Bd4,f6,b6").BoundToCapture().All {
			got = append(got, s.String())
		}
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: %v, want %s", variant, got, want)
		}
	}
}
