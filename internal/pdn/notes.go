package pdn

import (
	"slices"
	"strings"

	"dam/internal/game"
	"dam/internal/match"
)

// isAboutTheRules reports whether a tag says how to read the moves. [Write] makes those anew.
func isAboutTheRules(t match.Tag) bool {
	return slices.Contains([]string{"gametype", "variant", "fen", "setup"}, strings.ToLower(t.Name))
}

// tree returns a reading of the game with its tags, comments and variations.
func (g Game) tree(reading *game.History) *match.Tree {
	t := match.NewTree(reading)
	t.Tags = slices.DeleteFunc(slices.Clone(g.sheet.written), isAboutTheRules)
	for _, tag := range g.tags() {
		if tag.Value != t.Tag(tag.Name) {
			t.Tags = append(slices.DeleteFunc(t.Tags, func(old match.Tag) bool { return strings.EqualFold(old.Name, tag.Name) }), tag)
		}
	}
	t.Root.Comment = prose(g.sheet.opening)
	annotate(t.Root.Line()[1:], g.sheet.moves, g.board)
	return t
}

// annotate gives a line its notes. A variation that cannot be played is kept as a comment.
func annotate(line []*match.Node, moves []writtenMove, board numbering) {
	for i, n := range line {
		notes := moves[i].notes
		if notes == nil {
			continue
		}
		comments := slices.Clone(notes.comments)
		for _, v := range notes.variations {
			h, stopped := replay(n.Parent.Position, v.moves, board)
			if stopped != nil || h.Len() < len(v.moves) {
				comments = append(comments, v.source)
				continue
			}
			other := n.Parent.Grow(h.Paths())
			other[0].Lead = prose(v.opening)
			annotate(other, v.moves, board)
		}
		n.Marks, n.Comment = strings.Join(notes.marks, " "), prose(comments)
	}
}

// prose joins comments into one line.
func prose(comments []string) string {
	return strings.Join(strings.Fields(strings.Join(comments, " ")), " ")
}
