package pdn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dam/internal/game"
	"dam/internal/match"
)

// DateLayout is the form of the Date tag, for package time.
const DateLayout = "2006.01.02"

const lineWidth = 79

var (
	escape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")
	// A comment has no way to escape a brace.
	unbrace = strings.NewReplacer("{", "[", "}", "]")
)

// tags returns the header's fields, also the empty ones.
func (h Header) tags() []match.Tag {
	return []match.Tag{
		{Name: "Event", Value: h.Event},
		{Name: "Date", Value: h.Date},
		{Name: "White", Value: h.Light},
		{Name: "Black", Value: h.Dark},
		{Name: "Result", Value: h.Result},
	}
}

// Tree returns a game with the header as its tags.
func (h Header) Tree(moves *game.History) *match.Tree {
	t := match.NewTree(moves)
	t.Tags = slices.DeleteFunc(h.tags(), func(tag match.Tag) bool { return tag.Value == "" })
	return t
}

// HeaderOf returns what a tree's tags say.
func HeaderOf(t *match.Tree) Header {
	return Header{t.Tag("Event"), t.Tag("Date"), t.Tag("White"), t.Tag("Black"), t.Tag("Result")}
}

// Format is [Write] for a game with no notes.
func Format(header Header, h *game.History) string { return Write(header.Tree(h)) }

// Write returns a game as PDN 3.0: English with numbered squares, Danish with named ones.
func Write(t *match.Tree) string {
	var text strings.Builder
	for _, tag := range tagsOf(t) {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", tag.Name, escape.Replace(tag.Value))
	}
	line := ""
	for _, word := range append(moveText(t), "*") {
		if len(line)+len(word) >= lineWidth && line != "" {
			text.WriteString("\n" + line)
			line = ""
		}
		line = strings.TrimSpace(line + " " + word)
	}
	return text.String() + "\n" + line + "\n"
}

// tagsOf returns the usual tags, then the tree's others, and then those about the rules.
func tagsOf(t *match.Tree) []match.Tag {
	tags, unknown := HeaderOf(t).tags(), Header{"?", "????.??.??", "?", "?", "*"}.tags()
	for i := range tags {
		tags[i].Value = cmp.Or(tags[i].Value, unknown[i].Value)
	}
	for _, tag := range t.Tags {
		if !isAboutTheRules(tag) && !slices.ContainsFunc(unknown, func(usual match.Tag) bool { return strings.EqualFold(usual.Name, tag.Name) }) {
			tags = append(tags, tag)
		}
	}
	start := t.Root.Position
	if start.Variant() == game.English {
		tags = append(tags, match.Tag{Name: "GameType", Value: englishType})
	} else {
		tags = append(tags, match.Tag{Name: "GameType", Value: danishType}, match.Tag{Name: "Variant", Value: "Danish"})
	}
	if start != game.Start(start.Variant()) {
		tags = append(tags, match.Tag{Name: "FEN", Value: start.FENIn(start.Variant())})
	}
	return tags
}

// moveText returns the parts that a line of the file may break between.
func moveText(t *match.Tree) (words []string) {
	opens := ""
	for part := range t.Parts() {
		switch part.Kind {
		case match.BeginsVariation:
			opens = "("
			continue
		case match.EndsVariation:
			words[len(words)-1] += ")"
		case match.Remark:
			words = append(words, opens+"{"+unbrace.Replace(part.Text)+"}")
		case match.Played:
			marks := part.Node.Marks
			if strings.HasPrefix(marks, "$") {
				marks = " " + marks
			}
			words = append(words, opens+strings.TrimSpace(part.Text+" "+Notation(part.Node.Parent.Position, part.Node.Path.Move()))+marks)
		}
		opens = ""
	}
	return words
}

// Notation writes a move in short, unless another has the same first and last
// square. Then it has every landing: where the piece turns, and else just behind what it took.
func Notation(p game.Position, m game.Move) string {
	if !m.IsCapture() || !slices.ContainsFunc(p.AppendMoves(nil), func(other game.Move) bool {
		return other != m && other.From() == m.From() && other.To() == m.To()
	}) {
		return m.Notation(p.Variant())
	}
	paths := slices.DeleteFunc(p.Paths(), func(path game.Path) bool { return path.Move() != m })
	return paths[max(slices.IndexFunc(paths, landsJustBehind), 0)].Notation(p.Variant())
}

func landsJustBehind(path game.Path) bool {
	squares := path.Squares()
	for i := 1; i < len(squares)-1; i++ {
		goesStraightOn := game.Between(squares[i-1], squares[i+1]).Has(squares[i])
		if goesStraightOn && game.Between(squares[i-1], squares[i])&path.Move().Captured()&squares[i].Bit().Neighbours() == 0 {
			return false
		}
	}
	return true
}
