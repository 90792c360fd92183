package eval

import (
	"slices"
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

// canTakeAtOnce reports whether the side to move can begin a capture with the piece on s.
func canTakeAtOnce(p game.Position, s game.Square) bool {
	return slices.ContainsFunc(p.Paths(), func(path game.Path) bool {
		return path.Move().IsCapture() && game.Between(path.Squares()[0], path.Squares()[1]).Has(s)
	})
}

func prospectsOfMover(p game.Position) prospects {
	light, dark := prospectsOf(p)
	return [...]prospects{game.Light: light, game.Dark: dark}[p.Turn()]
}

func TestSafeStepsAndThreatsAreThoseOfTheRulesWhereKingsDoNotFly(t *testing.T) {
	r := gametest.Rand(1)
	for _, v := range []game.Variant{game.English, game.HouseRules(true, false, true)} {
		for range 1000 {
			p := gametest.RandomPosition(r, v, game.MaxPieces)
			got := prospectsOfMover(p)
			want := prospects{trades: got.trades}
			for _, m := range p.AppendSteps(nil) {
				switch from, to := m.From(), m.To(); {
				case canTakeAtOnce(p.Play(m), to):
				case to.File()-from.File() == to.Rank()-from.Rank():
					want.rising |= to.Bit()
				default:
					want.falling |= to.Bit()
				}
			}
			for s := range p.Own().All {
				if canTakeAtOnce(p.Pass(), s) {
					want.threatened |= s.Bit()
				}
			}
			if got != want {
				t.Fatalf("%v %v: %x, want %x", v, p, got, want)
			}
		}
	}
}

func TestTrades(t *testing.T) {
	for fen, want := range map[string]string{
		"W:W22,25:B15":    "d4", // taken head on, and taken back head on
		"W:W22,26:B15":    "d4", // taken back from the side
		"W:W22,26:B15,17": "",   // with no room to land
		"W:W22,31:B14":    "",   // the taker lands out of reach
		"W:W22,27:B14":    "d4", // taken from the side
		"W:W22:B15":       "",   // only given away
		"W:W22,25:B4":     "",   // not taken at all
	} {
		var got []string
		for s := range prospectsOfMover(gametest.Position(t, game.English, fen)).trades.All {
			got = append(got, s.String())
		}
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: trades on %v, want %q", fen, got, want)
		}
	}
}
