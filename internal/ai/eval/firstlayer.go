package eval

import (
	"math/bits"

	"dam/internal/game"
)

// firstLayer is a net's first layer for the position that it judged last. The next one in a
// search, with the same side to move, differs in few inputs, and only their weights need be summed.
type firstLayer struct {
	sums   sums
	net    *Net
	inputs [2]Input // the last, and room for the next
	last   int
	change change
	_      [58]byte // starts the next one on a cache line
}

func (f *firstLayer) evaluate(n *Net, p game.Position) Score {
	if p.Occupied().Count() < FewestNetPieces {
		return classic().Evaluate(p)
	}
	if f.net != n {
		f.net, f.inputs = n, [2]Input{}
		copy(f.sums[:], n.FirstBias)
	}
	last, in := &f.inputs[f.last&1], &f.inputs[^f.last&1]
	f.last++
	in.Read(p, n.Shape.Planes)
	f.change.find(last, in, n.Shape.Planes)
	n.update(&f.sums, f.change.gone(), f.change.come())
	head := in.Head(n.Shape.Heads)
	output := n.Heads[head].forward(&f.sums, n.Second[head])
	return Material(p) + Score(output>>netShift)*NetScore/NetOne
}

// change is the inputs that differ between two positions with the same side to move.
type change struct {
	// inputs has those that are gone, and then those that have come. Few ever are, but all fit.
	inputs [2][1 << 8]uint16
	counts [2]uint8
}

// find compares so many planes.
func (c *change) find(from, to *Input, planes int) {
	c.counts = [2]uint8{}
	for i, plane := range to.planes[:planes] {
		for differ := plane ^ from.planes[i]; differ != 0; differ &= differ - 1 {
			bit := bits.TrailingZeros64(differ)
			come := plane >> (bit & 63) & 1 // as an index, since a branch on it could not be foreseen
			c.inputs[come][c.counts[come]] = uint16(PlaneInputs*i + (bit ^ to.turned))
			c.counts[come]++
		}
	}
}

func (c *change) gone() []uint16 { return c.inputs[0][:c.counts[0]] }
func (c *change) come() []uint16 { return c.inputs[1][:c.counts[1]] }
