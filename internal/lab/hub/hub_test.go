package hub

import (
	"log/slog"
	"strings"
	"testing"

	"dam/internal/ai/endgame"
	"dam/internal/game"
	"dam/internal/opponent"
	"dam/internal/testkit/gametest"
)

func TestPositionsAndMovesReadBack(t *testing.T) {
	r := gametest.Rand(1)
	for i := range 500 {
		p := gametest.RandomPosition(r, game.Variants[i%2], game.MaxPieces)
		if got, err := parsePosition(p.Variant(), formatPosition(p)); got != p {
			t.Fatalf("%v reads back as %v, error %v", p, got, err)
		}
		for _, m := range p.AppendMoves(nil) {
			if got, err := parseMove(p, formatMove(m)); got != m {
				t.Fatalf("%s in %v: error %v", formatMove(m), p, err)
			}
		}
	}
}

func TestEngine(t *testing.T) {
	const doubleJump = "pos pos=Wbeeeeeeeeebeeeeeebeeeweeeeeewwee"
	for script, want := range map[string]string{
		"hub|init|unknown x=1|ping":                                     "values=\"easy medium hard expert master\"\nwait\nready\npong\n",
		doubleJump + "|level depth=3|go think":                          "done move=22x8x11x18\n",
		"level nodes=9|go think":                                        "done move=",
		"level infinite|go analyze|ping|stop":                           "pong\n",
		"level infinite|go analyze|quit":                                "done move=",
		"level time=0.1|go ponder|ponder-hit":                           "done move=",
		"set-param name=level value=medium|go":                          "info depth=4 ",
		"set-param name=level value=master|init|level depth=7|go think": "info depth=7 ",
		"set-param name=variant value=frisian":                          `error message="there is no variant frisian"`,
		"pos pos=Wbbb|go think":                                         "no position to search",
		doubleJump + ` moves="22x8x18x11 1-9"`:                          "the move 1-9 is not legal",
		doubleJump + ` moves="22x99"`:                                   "no square 99",
		"set-param name=variant value=english|" + `pos moves="11-15 22-18"|level depth=1|go think`: "done move=15x22x18",
	} {
		if out := serve(t, script); !strings.Contains(out, want) {
			t.Errorf("%s\nanswered %q, want %q", script, out, want)
		}
	}
}

// Each of these would search for hours, so a failure is a test that never ends.
func TestNoSearchOutlastsTheInput(t *testing.T) {
	for _, script := range []string{
		"level depth=99|go think",
		"level nodes=1e15|go think|quit",
		"level move-time=1e5|go think",
		"level time=1e7|go ponder|ponder-hit",
		"level depth=99|go ponder",
		"level infinite|go analyze|pos|go analyze",
		"level depth=99" + strings.Repeat("|pos|go think", 1000),
	} {
		if got, want := strings.Count(serve(t, script), "done move="), strings.Count(script, "|go "); got != want {
			t.Errorf("%.50s: %d moves, want %d", script, got, want)
		}
	}
}

// serve returns the answers to a script that has | between its lines.
func serve(t *testing.T, script string) string {
	t.Helper()
	var out strings.Builder
	e := Engine{Level: opponent.Expert, Endings: endgame.NewLibrary(2, "", slog.New(slog.DiscardHandler))}
	if err := e.Serve(t.Context(), strings.NewReader(strings.ReplaceAll(script, "|", "\r\n")), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}
