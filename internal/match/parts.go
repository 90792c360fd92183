package match

import "strconv"

// PartKind is what a [Part] is.
type PartKind uint8

// The kinds of part.
const (
	Played PartKind = iota
	Remark
	BeginsVariation
	EndsVariation
)

// Part is one thing in a game as it is written out.
type Part struct {
	Kind PartKind
	Node *Node // of a move
	// Text is a comment, or what stands before a move: "12.", "12..." or nothing.
	Text string
}

// Parts yields the moves, comments and variations in the order that they are read.
func (t *Tree) Parts(yield func(Part) bool) {
	w := partWriter{yield: yield}
	w.remark(t.Root.Comment)
	w.line(t.Root.Line()[1:], t.Skipped+1)
}

type partWriter struct {
	yield   func(Part) bool
	stopped bool
	// afterMove says that the last part was a move, so the reply to it needs no number.
	afterMove bool
}

func (w *partWriter) write(p Part) {
	w.stopped = w.stopped || !w.yield(p)
	w.afterMove = p.Kind == Played
}

func (w *partWriter) remark(text string) {
	if text != "" {
		w.write(Part{Kind: Remark, Text: text})
	}
}

// line writes moves of which the first has the given number.
func (w *partWriter) line(line []*Node, number int) {
	for _, n := range line {
		w.remark(n.Lead)
		before := n.Parent.Position
		begins, label := before.Turn() == before.Variant().FirstSide(), ""
		if begins {
			label = strconv.Itoa(number) + "."
		} else if !w.afterMove {
			label = strconv.Itoa(number) + "..."
		}
		w.write(Part{Played, n, label})
		w.remark(n.Comment)
		for _, other := range n.Alternatives() {
			w.write(Part{Kind: BeginsVariation})
			w.line(other.Line(), number)
			w.write(Part{Kind: EndsVariation})
		}
		if !begins {
			number++
		}
	}
}
