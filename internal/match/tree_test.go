package match

import (
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

// branching returns a tree of three plies, and the variation that replaces its second.
func branching(t *testing.T) (*Tree, *Node) {
	t.Helper()
	tree := NewTree(gametest.History(t, game.Danish, "", "c3-d4 f6-e5 d4xf6"))
	first := tree.Node(1)
	return tree, first.Play(gametest.Path(t, first.Position, "b6-a5"))
}

func written(tree *Tree) string {
	var words []string
	for part := range tree.Parts {
		switch part.Kind {
		case Played:
			words = append(words, part.Text+part.Node.Path.String())
		case Remark:
			words = append(words, "{"+part.Text+"}")
		case BeginsVariation:
			words = append(words, "(")
		case EndsVariation:
			words = append(words, ")")
		}
	}
	return strings.Join(words, " ")
}

func TestPartsAreNumberedAsOnAScoreSheet(t *testing.T) {
	tree, _ := branching(t)
	if got, want := written(tree), "1.c3-d4 f6-e5 ( 1...b6-a5 ) 2.d4xf6"; got != want {
		t.Errorf("written as %s, want %s", got, want)
	}
	tree.Skipped = 20
	tree.Node(1).SetComment("Godt")
	if got, want := written(tree), "21.c3-d4 {Godt} 21...f6-e5 ( 21...b6-a5 ) 22.d4xf6"; got != want {
		t.Errorf("written as %s, want %s", got, want)
	}
}

func TestVariationsAreNumberedAfterTheMainLine(t *testing.T) {
	tree, other := branching(t)
	if tree.Node(4) != other || tree.Numbers()[other] != 4 || tree.Node(5) != tree.Root {
		t.Errorf("the variation is number %d", tree.Numbers()[other])
	}
	if other.Parent.Play(other.Path) != other || tree.Root.Size() != 5 {
		t.Error("playing a move that is in the tree added a node")
	}
}

func TestPromoteAndCutLeaveACloneAlone(t *testing.T) {
	tree, other := branching(t)
	clone := tree.Clone()
	other.Promote()
	if got, want := written(tree), "1.c3-d4 b6-a5 ( 1...f6-e5 2.d4xf6 )"; got != want || !other.IsOnMainLine() {
		t.Errorf("promoted to %s, want %s", got, want)
	}
	other.Cut()
	if got := tree.MainLine().Line(); got != "c3-d4 f6-e5 d4xf6" || tree.Root.Size() != 4 {
		t.Errorf("cut to %s", written(tree))
	}
	if got := written(clone); got != "1.c3-d4 f6-e5 ( 1...b6-a5 ) 2.d4xf6" {
		t.Errorf("the clone changed to %s", got)
	}
}

func TestTagsAreFoundInAnyCase(t *testing.T) {
	tree := &Tree{Tags: []Tag{{"event", "first"}, {"EVENT", "last"}, {"Site", "Ry"}}}
	if got := tree.Tag("Event"); got != "last" {
		t.Errorf("the event is %q", got)
	}
	tree.SetTag("Event", "")
	if len(tree.Tags) != 1 || tree.Tag("site") != "Ry" {
		t.Errorf("the tags are %v", tree.Tags)
	}
}

func TestCommentIsOneVisibleLineApartFromItsCommands(t *testing.T) {
	var n Node
	n.SetComment(" Godt\n[%clk 0:09:58]\u202e træk\x1b 👨\u200d👧 ")
	if n.Comment != "Godt træk 👨\u200d👧" || n.Commands != "[%clk 0:09:58]" {
		t.Errorf("the comment is %q, with %q", n.Comment, n.Commands)
	}
}
