package coach

import (
	"reflect"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

func TestAMemorySparesTheSearchAndChangesNoAnswer(t *testing.T) {
	c, pauses := newCoach(), 0
	c.Memory, c.Pause = NewMemory(), func() { pauses++ }
	const kings = "W:WKa1,e1,g1:BKh8,b8,d8"
	for _, test := range []struct {
		name      string
		variant   game.Variant
		fen, line string
		nodes     uint64
		isKnown   bool
	}{
		{"a first time", game.Danish, "", "a3-b4 h6-g5 g3-h4 b6-a5 b4-c5", 2000, false},
		{"another way there", game.Danish, "", "g3-h4 b6-a5 a3-b4 h6-g5 b4-c5", 2000, true},
		{"another move", game.Danish, "", "g3-h4 b6-a5 a3-b4 h6-g5 e3-f4", 2000, false},
		{"other nodes", game.Danish, "", "a3-b4 h6-g5 g3-h4 b6-a5 b4-c5", 4000, false},
		{"a king's moves", game.English, kings, "a1-b2 h8-g7 b2-c3 g7-f6 c3-d4", 2000, false},
		{"after which other positions could come again", game.English, kings, "a1-b2 h8-g7 b2-c3 g7-f6 c3-d4", 2000, false},
	} {
		whole := gametest.History(t, test.variant, test.fen, test.line)
		h, m := whole.Slice(0, whole.Len()-1), whole.Moves()[whole.Len()-1]
		c.Nodes, pauses = test.nodes, 0
		got, err := c.Judge(t.Context(), h, m)
		want, _ := Coach{Searcher: c.Searcher, Nodes: c.Nodes}.Judge(t.Context(), h, m)
		if err != nil || !reflect.DeepEqual(got, want) || (pauses == 0) != test.isKnown {
			t.Errorf("%s: %+v after %d pauses, want %+v; error %v", test.name, got, pauses, want, err)
		}

		pauses = 0
		line, reason, err := c.Refute(t.Context(), h, m)
		wantLine, wantReason, _ := Coach{Searcher: c.Searcher, Nodes: c.Nodes}.Refute(t.Context(), h, m)
		if err != nil || !reflect.DeepEqual(line, wantLine) || !reflect.DeepEqual(reason, wantReason) || (pauses == 0) != test.isKnown {
			t.Errorf("%s: refuted by %+v after %d pauses, want %+v; error %v", test.name, line, pauses, wantLine, err)
		}
	}
}
