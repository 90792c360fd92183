package endgame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"dam/internal/game"
)

// The referee checks a table by another method than the one that built it. It
// plays legal moves forwards, knows positions by their value and not by an index,
// and works out every one anew for each state of the 25-move count. It trusts the
// table only after a capture or a man's move, where it can be asked in turn.

// score is mate-n for a win in n plies, n-mate for a loss, and 0 for a draw.
type score int16

const mate score = 1000

func scoreOf(e entry) score {
	switch verdictOf(e[lengthPlane]) {
	case Won:
		return mate - score(e.plies())
	case Lost:
		return score(e.plies()) - mate
	default:
		return 0
	}
}

// earlier returns the score of the move that leads to a position with this one.
func (s score) earlier() score {
	switch {
	case s > 0:
		return 1 - s
	case s < 0:
		return -1 - s
	default:
		return 0
	}
}

type referee struct {
	t     *testing.T
	table *Table
	pages map[pageKey]*[planes][]byte
}

type pageKey struct {
	slice *slice
	page  int
}

func newReferee(t *testing.T, table *Table) *referee {
	t.Helper()
	return &referee{t, table, make(map[pageKey]*[planes][]byte)}
}

// entry is the table's, without unpacking a page each time.
func (r *referee) entry(p game.Position) (e entry) {
	if isBare(p) {
		return r.table.entry(p)
	}
	s, i := r.table.locate(p)
	key := pageKey{s, i / pageSize}
	page := r.pages[key]
	if page == nil {
		page = new([planes][]byte)
		for plane := range page {
			page[plane] = s.unpack(nil, key.page, plane)
		}
		r.pages[key] = page
	}
	for plane := range e {
		e[plane] = page[plane][i%pageSize]
	}
	return e
}

// graph is the positions that king's moves lead to from one.
type graph struct {
	positions []game.Position
	quiet     [][]int32 // where each one's king's moves lead
	leaving   []score   // the best of its other moves, or -mate
}

func (r *referee) explore(start game.Position) graph {
	g, numbers := graph{positions: []game.Position{start}}, map[game.Position]int32{start: 0}
	for i := 0; i < len(g.positions); i++ {
		p, best := g.positions[i], -mate
		var quiet []int32
		for _, m := range p.AppendMoves(nil) {
			next := p.Play(m)
			if !p.IsQuiet(m) {
				best = max(best, scoreOf(r.entry(next)).earlier())
				continue
			}
			if _, seen := numbers[next]; !seen {
				numbers[next], g.positions = int32(len(g.positions)), append(g.positions, next)
			}
			quiet = append(quiet, numbers[next])
		}
		g.quiet, g.leaving = append(g.quiet, quiet), append(g.leaving, best)
	}
	return g
}

// replay checks the result and the length of every position that king's moves
// lead to from start, with every count. It returns how many positions there were.
func (r *referee) replay(start game.Position) int {
	g := r.explore(start)
	scores, entries := make([]score, len(g.positions)), make([]entry, len(g.positions))
	for i, p := range g.positions {
		entries[i] = r.entry(p)
		if !p.CanMove() {
			scores[i] = -mate
		}
	}
	for quiet := game.QuietLimit; quiet >= 0; quiet-- {
		for i, e := range entries {
			o, want := e.outcome(quiet), scores[i]
			if o.IsWin() != (want > 0) || o.IsLoss() != (want < 0) || e.lengthHolds(quiet) != (scoreOf(e) == want) {
				r.t.Fatalf("%v %v has the entry %v, but after %d quiet plies it scores %d", r.table.variant, g.positions[i], e, quiet, want)
			}
		}
		later := scores
		scores = slices.Clone(g.leaving)
		for i, moves := range g.quiet {
			for _, next := range moves {
				scores[i] = max(scores[i], later[next].earlier())
			}
		}
	}
	return len(g.positions)
}

// lookAhead checks what the table says of p against what it says of p's moves.
func (r *referee) lookAhead(p game.Position) {
	win, loss, canDraw := 0, 0, false
	best, settled := -mate, true
	for _, m := range p.AppendMoves(nil) {
		e := r.entry(p.Play(m))
		after, distance := e.outcome(0), 1
		if p.IsQuiet(m) {
			after, settled = e.outcome(1), settled && e.lengthHolds(1)
			distance += after.Distance()
		}
		best = max(best, scoreOf(e).earlier())
		switch {
		case after.IsLoss() && (win == 0 || distance < win):
			win = distance
		case after.IsWin():
			loss = max(loss, distance)
		case after == Draw:
			canDraw = true
		}
	}
	want := lossIn(loss)
	if win > 0 {
		want = winIn(win)
	} else if canDraw {
		want = Draw
	}
	e := r.table.entry(p)
	if e.outcome(0) != want || r.table.Verdict(p, 0) != want.Verdict() || settled && scoreOf(e) != best {
		r.t.Fatalf("%v %v has the entry %v, but its moves give the outcome %d and the score %d", r.table.variant, p, e, want, best)
	}
}

// scatter returns a position with the material, for either colour and with either to move.
func scatter(r *rand.Rand, v game.Variant, m material) game.Position {
	var pieces [len(game.Sides)]game.Bitboard
	var kings game.Bitboard
	side := game.Side(r.IntN(2))
	for _, f := range []force{m.light, m.dark} {
		for pieces[side].Count() < f.pieces() {
			s, _ := game.SquareNumbered(1 + r.IntN(game.Squares))
			isKing := pieces[side].Count() < f.kings
			if (pieces[0] | pieces[1]).Has(s) || !isKing && side.CrownRow().Has(s) {
				continue
			}
			pieces[side] |= s.Bit()
			if isKing {
				kings |= s.Bit()
			}
		}
		side = side.Other()
	}
	return game.NewPosition(v, game.Side(r.IntN(2)), pieces[game.Light], pieces[game.Dark], kings)
}
