package live

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"dam/internal/game"
	"dam/internal/player"
	"dam/internal/testkit/gametest"
)

// TestAnyCommandsKeepTheGameWhole sends seeded commands from both players and a
// watcher, on forms of any age, and checks what must hold after each.
func TestAnyCommandsKeepTheGameWhole(t *testing.T) {
	keys, now := []player.ID{"host", "guest", "watcher"}, time.Unix(1_800_000_000, 0)
	rematches := 0
	for seed := range uint64(40) {
		r := gametest.Rand(seed)
		terms := Terms{Start: game.Start(game.Variants[seed%2]), Handicap: r.IntN(MaxHandicap + 1), OneDevice: seed%5 == 0}
		g := newGame(terms, game.Side(r.IntN(2)), [2]string{"Bo"}, keys[0], NewPass(), now)
		g.apply(keys[1], Command{Action: Join}, now)
		for range 400 {
			key, cmd := keys[r.IntN(len(keys))], randomCommand(r, g)
			before, settled, version := g.Encode(), g.Settled, g.Version
			out := g.apply(key, cmd, now)
			changed := !bytes.Equal(before, g.Encode())
			if changed != (g.Version > version) || changed && (out.Problem != nil || key == "watcher" || cmd.Settled != settled) {
				t.Fatalf("seed %d: %+v from the %s: problem %v, changed %t, version from %d to %d", seed, cmd, key, out.Problem, changed, version, g.Version)
			}
			if !g.Match.IsOver() && g.IsTurnOf(Host) == g.IsTurnOf(Guest) {
				t.Fatalf("seed %d: both wait, or neither does", seed)
			}
			stored, err := Decode(g.Encode())
			if err != nil || !bytes.Equal(stored.Encode(), g.Encode()) {
				t.Fatalf("seed %d: the game does not come back as it was stored: %v", seed, err)
			}
			g = stored
		}
		rematches += g.Earlier.Games()
	}
	if rematches < 40 {
		t.Errorf("only %d rematches were reached", rematches)
	}
}

func randomCommand(r *rand.Rand, g *Game) Command {
	cmd := Command{Action: Buttons[r.IntN(len(Buttons))], Version: g.Version - r.IntN(10)/9, Settled: g.Settled - r.IntN(10)/9}
	if paths := g.Match.Position().Paths(); len(paths) > 0 && r.IntN(3) > 0 {
		squares := paths[r.IntN(len(paths))].Squares()
		cmd.Action, cmd.From, cmd.Square = Tap, squares[:len(squares)-1], &squares[len(squares)-1]
	}
	return cmd
}

func TestNamesAreTidied(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ida \t Marie\n": "Ida Marie", "\u202eBo\x00\xff": "Bo", "\u200d": "", "Søren\u00a0Å": "Søren Å", "👨\u200d👧": "👨\u200d👧",
	} {
		if got, err := tidyName(typed); got != want || err != nil {
			t.Errorf("%q gives %q, error %v", typed, got, err)
		}
	}
}

func TestSeatKeepsItsFirstDeviceAndItsLatest(t *testing.T) {
	g := newGame(Terms{Start: game.Start(game.Danish)}, game.Light, [2]string{}, "first", NewPass(), time.Time{})
	for _, key := range []player.ID{"a", "b", "c", "d", "e", "f"} {
		if err := g.admit(key, g.PassOf("first")); err != nil {
			t.Fatal(err)
		}
	}
	var want []player.Key
	for _, who := range []player.ID{"first", "c", "d", "e", "f"} {
		want = append(want, who.Key())
	}
	if got := g.Devices(); !slices.Equal(got, want) || !errors.Is(g.admit("g", ""), WrongPass) {
		t.Errorf("the devices are %s", got)
	}
}

func TestSeatKeepsItsFirstPassesAndItsLatest(t *testing.T) {
	g := newGame(Terms{Start: game.Start(game.Danish)}, game.Light, [2]string{}, "first", "form", time.Time{})
	passes := []Pass{"form", g.PassOf("first")}
	for i := range maxLocks {
		who := player.ID(fmt.Sprint(i))
		if err := g.admit(who, passes[len(passes)-1]); err != nil {
			t.Fatal(err)
		}
		passes = append(passes, g.PassOf(who))
	}
	stored, err := Decode(g.Encode())
	if err != nil {
		t.Fatal(err)
	}
	for i, pass := range passes {
		if _, opens := stored.SeatFor(pass); opens != (i < 2 || i >= 4) || bytes.Contains(g.Encode(), []byte(pass)) {
			t.Errorf("pass %d opens the seat: %t; or else it is stored", i, opens)
		}
	}
	for _, known := range []string{string(g.ID), string(g.People[Host].locks[0]), string(g.Devices()[0])} {
		if _, opens := g.SeatFor(Pass(known)); opens {
			t.Errorf("%s, which the database has, opens the seat", known)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(newGame(Terms{Start: game.Start(game.English), Handicap: 2}, game.Dark, [2]string{"Bo"}, "key", NewPass(), time.Time{}).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := Decode(data); err == nil {
			if _, err := Decode(g.Encode()); err != nil {
				t.Errorf("what was read cannot be stored: %v", err)
			}
		}
	})
}
