package eval

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"dam/internal/game"
)

// netFiles are written by "dam train".
//
//go:embed nets
var netFiles embed.FS

// Nets is an evaluation with a [Small] net for each variant, and perhaps a [Large] one.
type Nets struct {
	small, large game.PerVariant[*Net]
}

// SmallNets returns the small nets. A variant without its own shares that of the nearest.
func SmallNets() *Nets { return smallNets() }

// MasterNets returns Mester's: the small nets, and the large ones of the variants that have one.
func MasterNets() *Nets { return masterNets() }

var smallNets = sync.OnceValue(func() *Nets {
	nets, byName := &Nets{}, map[string]*Net{}
	for _, v := range game.Variants {
		name := nearestFile(netFiles, "nets/%v.bin", v)
		if byName[name] == nil {
			byName[name] = readNet(name, Small)
		}
		nets.small[v] = byName[name]
	}
	return nets
})

var masterNets = sync.OnceValue(func() *Nets {
	nets := *smallNets()
	for _, v := range game.Variants {
		name := fmt.Sprintf("nets/large/%v.bin", v)
		if _, err := fs.Stat(netFiles, name); err == nil {
			nets.large[v] = readNet(name, Large)
		}
	}
	return &nets
})

func readNet(name string, s Shape) *Net {
	n := NewNet(s)
	data, err := netFiles.ReadFile(name)
	if err == nil {
		err = n.UnmarshalBinary(data)
	}
	if err != nil {
		panic(fmt.Sprintf("eval: embedded %s: %v", name, err))
	}
	return n
}

// Net returns a variant's largest net. It must not be changed.
func (n *Nets) Net(v game.Variant) *Net { return cmp.Or(n.large[v], n.small[v]) }

// Evaluate implements [Evaluator].
func (n *Nets) Evaluate(p game.Position) Score { return n.evaluateBy((*Net).Evaluate, p) }

// lopsided is the lead from which the small net's score stands. A large one would take longer,
// and in a lost game it makes moves that the coach blames, since the two differ most there.
const lopsided = Man * 3 / 2

func (n *Nets) evaluateBy(score netScorer, p game.Position) Score {
	small, large := n.small[p.Variant()], n.large[p.Variant()]
	if large == nil {
		return score(small, p)
	}
	if Material(p) != 0 {
		if s := score(small, p); max(s, -s) >= lopsided {
			return s
		}
	}
	return score(large, p)
}
