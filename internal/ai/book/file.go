package book

import (
	"embed"
	"sync"

	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/wire"
)

// A file tells how its book grew: each position that was opened, and the scores of the leaves that this added.
// The rules give the rest. docs/formats.md describes it.
const fileFormat = 1

// MaxNodes is the largest search for a leaf that a file can name.
const MaxNodes = wire.AnyCount

// MaxSize is the most bytes that a book's file can have.
const MaxSize = 2_000_000

//go:embed *.book
var files embed.FS

// ShippedGraph reads the graph that Dam has for a variant, and reports false if it has none.
func ShippedGraph(v game.Variant) (*Graph, bool) {
	data, _ := files.ReadFile(v.String() + ".book") // most variants have none
	g, err := Decode(data)                          // the tests read those that there are
	return g, err == nil
}

var shipped = func() (all game.PerVariant[func() Book]) {
	for _, v := range game.Variants {
		all[v] = sync.OnceValue(func() Book {
			if g, ok := ShippedGraph(v); ok {
				return g.Book()
			}
			return Book{}
		})
	}
	return all
}()

// Of returns the book that Dam has for a variant, which is read at its first use.
func Of(v game.Variant) Book { return shipped[v]() }

// ReadAll reads the books now. A server must, since a first use in a transaction could make that run out of time.
func ReadAll() {
	for _, v := range game.Variants {
		Of(v)
	}
}

// Encode returns the book's file.
func (g *Graph) Encode() []byte {
	w := wire.Writer{fileFormat}
	w.Text(g.Variant().String())
	w.Count(int(g.nodes))
	for _, s := range g.steps {
		w.Count(s.opened.number)
		for _, leaf := range s.leaves {
			w.Signed(int(leaf.searched))
		}
	}
	return w
}

// Decode reads what [Graph.Encode] wrote. Its error is [wire.ErrDamaged] or [wire.ErrLater].
func Decode(data []byte) (*Graph, error) {
	r, _ := wire.NewReader(data, fileFormat)
	r.Require(len(data) <= MaxSize)
	v, isKnown := game.ParseVariant(r.Text())
	g := NewGraph(v, uint64(r.Count(MaxNodes)))
	r.Require(isKnown && g.nodes > 0)
	for !r.IsEmpty() {
		e := g.all[r.Count(len(g.all)-1)]
		if r.Require(e.canOpen()); e.canOpen() {
			for _, leaf := range g.open(e) {
				leaf.searched = eval.Score(r.Signed(int(eval.Win)))
			}
		}
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	g.backUp()
	return g, nil
}
