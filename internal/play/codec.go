package play

import (
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/wire"
)

const gameFormat = 3

// Encode returns the game's stored form, with as many of its first moves left
// out as it takes to fit in limit bytes.
func (g *Game) Encode(limit int) []byte {
	snapshot := g.Match.Snapshot()
	for {
		data := g.encode(snapshot)
		if len(data) <= limit {
			return data
		}
		var shorter bool
		snapshot, shorter = snapshot.Shortened(len(data) - limit)
		if !shorter {
			return data
		}
	}
}

func (g *Game) encode(snapshot match.Snapshot) []byte {
	w := append(make(wire.Writer, 0, 64+2*snapshot.History.Len()), gameFormat)
	w.Uint64(g.ID)
	w.Uint64(g.Seed)
	w.Uint32(g.Writer)
	w.Flags(g.counted, g.practice, g.Marks.Rushed, g.careful, g.Help.Guarded)
	for _, n := range [...]int{int(g.Side), int(g.Origin), g.Help.Hints, g.Help.Undos} {
		w.Count(n)
	}
	w.Match(snapshot)
	w.Squares(g.Marks.Selection.Squares())
	writeHint(&w, g.Marks.Hint)
	writeHint(&w, g.Marks.Warning)
	w.Count(int(g.step))
	return w
}

func writeHint(w *wire.Writer, hint Hint) {
	w.Squares(hint.Squares())
	if hint != (Hint{}) {
		coach.WriteReason(w, hint.Reason)
	}
}

// Decode reads any version of a game. Its error is [wire.ErrDamaged], or
// [wire.ErrLater], which includes a game against an opponent that this release lacks.
func Decode(data []byte) (*Game, error) {
	r, version := wire.NewReader(data, gameFormat)
	g := &Game{ID: r.Uint64(), Seed: r.Uint64(), Writer: r.Uint32()}
	r.Flags(&g.counted, &g.practice, &g.Marks.Rushed, &g.careful, &g.Help.Guarded)
	if version == 1 {
		g.readMatchV1(r)
	} else {
		g.Side, g.Origin = r.Side(), readOrigin(r)
		g.readHelp(r)
		g.Match = match.Restore(r.Match())
	}
	if id := g.Settings().Opponent; !id.Known() || g.Match.Seats() != Seats(g.Side, id) {
		r.Fail(wire.ErrLater)
	}
	g.readMarks(r)
	if version >= 3 {
		g.Marks.Warning, g.step = g.readHint(r), opponent.Step(r.Count(wire.AnyCount))
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game) readMatchV1(r *wire.Reader) {
	level := opponent.Numbered[r.Count(len(opponent.Numbered)-1)]
	g.Side, g.Origin = r.Side(), readOrigin(r)
	s := match.Snapshot{Seats: Seats(g.Side, level)}
	s.Stop = match.Stop{Kind: match.StopKind(r.Count(int(match.DrawAgreed))), By: g.Side}
	g.readHelp(r)
	r.Moves(&s)
	g.Match = match.Restore(s)
}

func readOrigin(r *wire.Reader) Origin { return Origin(r.Count(int(origins - 1))) }

func (g *Game) readHelp(r *wire.Reader) {
	g.Help.Hints, g.Help.Undos = r.Count(wire.AnyCount), r.Count(wire.AnyCount)
}

func (g *Game) readMarks(r *wire.Reader) {
	var legal bool
	g.Marks.Selection, legal = game.Select(g.Match.Position(), r.Squares())
	r.Require(legal)
	g.Marks.Hint = g.readHint(r)
}

func (g *Game) readHint(r *wire.Reader) Hint {
	squares := r.Squares()
	if squares == nil {
		return Hint{}
	}
	path, legal := g.Match.Position().PathThrough(squares)
	r.Require(legal)
	reason := coach.ReadReason(r)
	reason.Proved = true // only such a one is kept with a move
	return Hint{path, reason}
}
