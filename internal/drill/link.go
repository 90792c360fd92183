package drill

import (
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/wire"
)

const linkFormat = 1

// Link returns the try as text for a URL. docs/formats.md describes it.
func (t Try) Link() string {
	w := wire.Writer{linkFormat}
	w.Count(t.Round)
	w.Count(t.Slips)
	if t.Line == nil {
		return w.Link()
	}
	w.Bytes(t.Line.Encode(nil))
	for _, n := range [...]int{int(t.Phase), t.Shown, t.Stands} {
		w.Count(n)
	}
	coach.WriteReason(&w, t.Reason)
	w.Squares(t.Hint.Squares())
	return w.Link()
}

// ParseLink reads a link. The empty one is a try that has not begun. Its error is [wire.ErrBadLink] or [wire.ErrLater].
func ParseLink(link string) (t Try, err error) {
	if link == "" {
		return t, nil
	}
	err = wire.ReadLink(link, linkFormat, func(r *wire.Reader, _ int) {
		t.Round, t.Slips = r.Count(wire.AnyCount), r.Count(wire.AnyCount)
		if !r.IsEmpty() {
			t.readLine(r)
		}
	})
	return t, err
}

func (t *Try) readLine(r *wire.Reader) {
	t.Line = r.History(r.Bytes())
	t.Phase, t.Shown = Phase(r.Count(int(phases-1))), r.Count(t.Line.Len())
	t.Stands, t.Reason = r.Count(t.Shown), coach.ReadReason(r)
	r.Require(t.Stands%2 == 0 && (t.Phase == Solving) == (t.Stands == t.Line.Len()) && t.Line.Slice(0, t.Stands).Ending() == game.NotEnded)
	if squares := r.Squares(); squares != nil {
		var legal bool
		t.Hint, legal = t.Line.Position().PathThrough(squares)
		r.Require(legal)
	}
}
