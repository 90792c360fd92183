package drill

import (
	"testing"

	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/testkit/gametest"
	"dam/internal/wire"
)

// The fuzzer gets past the checksum by having one made for its bytes.
func FuzzLink(f *testing.F) {
	line := gametest.History(f, game.Danish, "W:Wa1,b2,c3,e3:Bc5,e5,h8", "c3-d4 e5xc3")
	for _, t := range []Try{
		{Round: 2, Slips: 1},
		{Line: line, Shown: 1, Phase: Wrong, Reason: coach.Reason{Motif: coach.LosesPieces, Lost: 1}},
		{Line: line, Shown: 2, Stands: 2, Hint: line.Position().Paths()[0]},
	} {
		f.Add(gametest.LinkBytes(f, t.Link()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		try, err := ParseLink(wire.Writer(data).Link())
		if err != nil {
			return
		}
		if again, err := ParseLink(try.Link()); err != nil || again.Link() != try.Link() {
			t.Errorf("%+v comes back as %+v, %v", try, again, err)
		}
		try.Retry()
		if try.Line != nil && try.Phase == Solving && try.Board().Position().Turn() != try.Side() {
			t.Errorf("%+v leaves the other side to move", try)
		}
	})
}
