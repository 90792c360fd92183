// Package gametest builds positions and games for tests.
package gametest

import (
	"encoding/base64"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"dam/internal/game"
)

// Rand returns a generator that gives the same numbers for the same seed.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Position reads a FEN.
func Position(tb testing.TB, v game.Variant, fen string) game.Position {
	tb.Helper()
	p, err := game.ParseFEN(v, fen)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// History plays paths such as "c3-d4 f6-e5" from a FEN, or from the start if fen is empty.
func History(tb testing.TB, v game.Variant, fen, paths string) *game.History {
	tb.Helper()
	start := game.Start(v)
	if fen != "" {
		start = Position(tb, v, fen)
	}
	h, err := game.ParseLine(start, paths)
	if err != nil {
		tb.Fatal(err)
	}
	return h
}

// Path returns the legal path written as text, such as "c3xe5".
func Path(tb testing.TB, p game.Position, text string) game.Path {
	tb.Helper()
	return History(tb, p.Variant(), p.FEN(), text).Paths()[0]
}

// RandomPosition scatters one to most pieces a side, about a third of them kings.
func RandomPosition(r *rand.Rand, v game.Variant, most int) game.Position {
	var pieces [2]game.Bitboard
	var kings game.Bitboard
	free := r.Perm(game.Squares)
	for _, side := range game.Sides {
		for range 1 + r.IntN(most) {
			s, _ := game.SquareNumbered(free[0] + 1)
			free = free[1:]
			pieces[side] |= s.Bit()
			if r.IntN(3) == 0 || side.CrownRow().Has(s) {
				kings |= s.Bit()
			}
		}
	}
	return game.NewPosition(v, game.Side(r.IntN(2)), pieces[game.Light], pieces[game.Dark], kings)
}

// ManyKings is a Danish position in which following the captures of one ply to
// their end takes 300 million nodes.
const ManyKings = "W:WK2,K4,K6,K12,K14,K16,K17,K19,K22,K30,K31,K32:BK1,K5,K7,K10,K11,K20,K21,K24,K25,K26,K27,K29"

// CrowdOfKings scatters so many flying kings a side, and leaves a choice of moves.
func CrowdOfKings(r *rand.Rand, each int) game.Position {
	for {
		var pieces [2]game.Bitboard
		for i, n := range r.Perm(game.Squares)[:2*each] {
			s, _ := game.SquareNumbered(n + 1)
			pieces[i%2] |= s.Bit()
		}
		p := game.NewPosition(game.Danish, game.Light, pieces[0], pieces[1], pieces[0]|pieces[1])
		if len(p.AppendMoves(nil)) > 1 {
			return p
		}
	}
}

// RandomGame plays at random until the game ends or has the given length.
func RandomGame(r *rand.Rand, start game.Position, plies int) *game.History {
	h := game.NewHistory(start)
	for h.Len() < plies && h.Ending() == game.NotEnded {
		paths := h.Position().Paths()
		h.Play(paths[r.IntN(len(paths))])
	}
	return h
}

// LongGame returns an English game of the given length that is still going. It
// moves kings for as long as the draw rules allow, and keeps out of captures.
func LongGame(tb testing.TB, plies int) *game.History {
	tb.Helper()
	start := Position(tb, game.English, "W:WK21,K22,25-32:B1-8,K11,K12")
	for seed := range uint64(1000) {
		r, h := Rand(seed), game.NewHistory(start)
		for h.Ending() == game.NotEnded {
			if h.Len() == plies {
				return h
			}
			h.PlayMove(stall(r, h))
		}
	}
	tb.Fatalf("found no game of %d plies", plies)
	return nil
}

// stall picks a move that brings the end of the game no nearer than it must.
func stall(r *rand.Rand, h *game.History) game.Move {
	p, wantQuiet := h.Position(), h.Quiet() < game.QuietLimit-4
	recent := h.Slice(h.Len()-h.Quiet(), h.Len())
	cost := func(m game.Move) (cost int) {
		next := recent.After(p.PathOf(m))
		after := next.Position()
		for weight, bad := range []bool{
			p.IsQuiet(m) != wantQuiet,
			after.Capturers()|after.Pass().Capturers() != 0,
			next.Ending() != game.NotEnded,
		} {
			if bad {
				cost += 1 << weight
			}
		}
		return cost
	}
	moves := p.AppendMoves(nil)
	r.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, m := range moves {
		if cost(m) == 0 {
			return m
		}
	}
	return slices.MinFunc(moves, func(a, b game.Move) int { return cost(a) - cost(b) })
}

// Table reads a tab-separated file and returns its rows without the header.
func Table(tb testing.TB, name string) [][]string {
	tb.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

// Variant reads a variant's name.
func Variant(tb testing.TB, name string) game.Variant {
	tb.Helper()
	v, ok := game.ParseVariant(name)
	if !ok {
		tb.Fatalf("unknown variant %q", name)
	}
	return v
}

// LinkBytes returns what a link holds, without its checksum.
func LinkBytes(tb testing.TB, link string) []byte {
	tb.Helper()
	data, err := base64.RawURLEncoding.DecodeString(link)
	if err != nil {
		tb.Fatal(err)
	}
	return data[:len(data)-crc32.Size]
}
