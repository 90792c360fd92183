package play

import (
	"slices"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/review"
)

const gameFormat = 1

// MaxGameBytes is the room that the free game has in its cookie.
const MaxGameBytes = 1200

// Encode returns the game's stored form. To fit it in limit bytes, it first
// shortens the game itself as far as it must.
func (g *Game) Encode(limit int) []byte {
	data := g.encode()
	for len(data) > limit && g.shorten(len(data)-limit) {
		data = g.encode()
	}
	return data
}

// shorten moves the start forward by about the given number of bytes, or else
// forgets what could be redone. The new start follows a capture or a man's
// move, or lies further back than the draw rules look, so the draw counts lose
// nothing. It reports whether anything went.
func (g *Game) shorten(bytes int) bool {
	cut := 0
	// The last move and its reply stay, so that there is always one undo.
	for ply, path := range g.history.Paths()[:max(g.history.Len()-2, 0)] {
		bytes -= path.EncodedLen()
		if !g.history.At(ply).IsQuiet(path.Move()) || g.history.Len()-ply > game.QuietLimit+2 {
			if cut = ply + 1; bytes <= 0 {
				break
			}
		}
	}
	if cut == 0 {
		hadRedo := g.CanRedo()
		g.undone = nil
		return hadRedo
	}
	g.history = g.history.Slice(cut, g.history.Len())
	g.dropped += cut
	g.fixed = max(g.fixed-cut, 0)
	return true
}

func (g *Game) encode() []byte {
	line := g.history
	if g.CanRedo() {
		line = line.Slice(0, line.Len())
		for _, path := range g.undone {
			line.Play(path)
		}
	}
	w := writer{gameFormat}
	w.uint64(g.ID)
	w.uint64(g.Seed)
	w.uint32(g.Writer)
	w.flags(g.counted, g.practice, g.Rushed)
	for _, n := range [...]int{int(g.Level), int(g.Side), int(g.Origin), int(g.stop), g.Hints, g.Undos, g.dropped} {
		w.count(n)
	}
	w.bytes(line.Encode(nil))
	w.count(g.history.Len())
	w.count(g.fixed)
	w.squares(g.held)
	if w.squares(g.hint.Squares()); g.hint != (Hint{}) {
		w.count(int(g.hint.Reason.Motif))
		w.count(g.hint.Reason.Won)
		w.count(g.hint.Reason.Lost)
	}
	return w
}

// DecodeGame reads what [Game.Encode] wrote. Its only error is [ErrDamaged].
func DecodeGame(data []byte) (*Game, error) {
	r := reader{data: data}
	r.require(r.byte() == gameFormat)
	g := &Game{ID: r.uint64(), Seed: r.uint64(), Writer: r.uint32()}
	r.flags(&g.counted, &g.practice, &g.Rushed)
	g.Level, g.Side = ai.Level(r.count(int(ai.Expert))), game.Side(r.count(int(game.Dark)))
	g.Origin, g.stop = Origin(r.count(int(origins-1))), stop(r.count(int(stops-1)))
	g.Hints, g.Undos, g.dropped = r.count(anyCount), r.count(anyCount), r.count(anyCount)

	line, err := game.DecodeHistory(r.bytes())
	if err != nil {
		return nil, ErrDamaged
	}
	g.history = line
	if played := r.count(line.Len()); played < line.Len() {
		g.history, g.undone = line.Slice(0, played), line.Paths()[played:]
	}
	g.fixed = r.count(g.history.Len())

	if g.held = r.squares(); g.held != nil {
		unfinished := func(path game.Path) bool { return len(path.Squares()) > len(g.held) }
		r.require(slices.ContainsFunc(g.pathsFrom(g.held), unfinished))
	}
	if hint := r.squares(); hint != nil {
		var legal bool
		g.hint.Path, legal = g.Position().PathThrough(hint)
		r.require(legal)
		g.hint.Reason = review.Reason{
			Motif: review.Motif(r.count(int(review.Motifs - 1))), Won: r.count(game.MaxPieces), Lost: r.count(game.MaxPieces),
		}
	}
	if err := r.close(); err != nil {
		return nil, err
	}
	return g, nil
}
