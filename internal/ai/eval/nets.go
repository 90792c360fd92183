package eval

import (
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

// Nets is an evaluation with a [Net] for each variant.
type Nets struct {
	byVariant game.PerVariant[*Net]
}

// SmallNets returns the [Small] nets. A variant without its own shares that of the nearest.
func SmallNets() *Nets { return smallNets() }

// MasterNets returns Mester's: a variant's own [Large] net, or else its small one.
func MasterNets() *Nets { return masterNets() }

var smallNets = sync.OnceValue(func() *Nets {
	nets, byName := &Nets{}, map[string]*Net{}
	for _, v := range game.Variants {
		name := nearestFile(netFiles, "nets/%v.bin", v)
		if byName[name] == nil {
			byName[name] = readNet(name, Small)
		}
		nets.byVariant[v] = byName[name]
	}
	return nets
})

var masterNets = sync.OnceValue(func() *Nets {
	nets := *smallNets()
	for _, v := range game.Variants {
		name := fmt.Sprintf("nets/large/%v.bin", v)
		if _, err := fs.Stat(netFiles, name); err == nil {
			nets.byVariant[v] = readNet(name, Large)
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

// Net returns the net that judges a variant. It must not be changed.
func (n *Nets) Net(v game.Variant) *Net { return n.byVariant[v] }

func (n *Nets) netFor(p game.Position) *Net { return n.byVariant[p.Variant()] }

// Evaluate implements [Evaluator].
func (n *Nets) Evaluate(p game.Position) Score { return n.netFor(p).Evaluate(p) }
