package eval

import (
	"fmt"

	"dam/internal/game"
)

// The sizes that every [Net] has. The assembly relies on them.
const (
	// blockUnits is the first units that AVX2 works on at a time. A net has whole blocks.
	blockUnits = 256
	// SecondUnits is small because every first unit feeds each of them.
	SecondUnits = 16
	ThirdUnits  = 32
	Phases      = 4

	mostFirstUnits = 2 * blockUnits
)

// Shape is the sizes in which nets differ.
type Shape struct{ Planes, FirstUnits, Heads int }

var (
	// Small is quick, for what judges many positions for a player.
	Small = Shape{piecePlanes, blockUnits, Phases}
	// Large knows more, and is Mester's.
	Large = Shape{allPlanes, mostFirstUnits, 2 * Phases}
)

// Inputs returns the number of inputs.
func (s Shape) Inputs() int { return s.Planes * PlaneInputs }

// A [Net] counts in fixed point. With these limits no sum of a head can overflow.
// For the first layer, a test shows the same of each net that is embedded.
const (
	netShift = 9
	// NetOne stands for 1, in a weight and in a unit.
	NetOne = 1 << netShift
	// MaxWeight is the most that a weight may differ from 0.
	MaxWeight = 2 * NetOne
	// MaxUnit is the most that a unit passes on. The least is 0.
	MaxUnit = 4 * NetOne
	// NetScore is the score that an output of 1 adds.
	NetScore = Man / 2
)

// FewestNetPieces is the fewest pieces that a [Net] knows of. Self-play ends where the ending tables begin.
const FewestNetPieces = 5

// Net is a neural network that says what a position is worth beyond its [Material].
type Net struct {
	Shape Shape
	// First has a row for each input, with a weight for each first unit.
	First     []int16
	FirstBias []int16
	// Second has each head's second layer. It stands apart so that a head holds no pointer, and starts on a cache line.
	Second [][]PairWeights
	Heads  []Head
}

// PairWeights are what two first units give to each second unit. AVX2 multiplies them in pairs.
type PairWeights = [SecondUnits][2]int16

// Head is what one kind of position has to itself, but for its weights in [Net.Second]. Weights go by pair of
// inputs, unit, and place in the pair. A bias counts in [NetOne] squared.
type Head struct {
	SecondBias [SecondUnits]int32
	Third      [SecondUnits / 2][ThirdUnits][2]int16
	ThirdBias  [ThirdUnits]int32
	Output     [ThirdUnits]int16
	OutputBias int32
	_          [60]byte // starts the next head on a cache line
}

// NewNet returns a net in which every weight is 0. The shape must be [Small] or [Large].
func NewNet(s Shape) *Net {
	if s != Small && s != Large {
		panic(fmt.Sprintf("eval: the assembly cannot work with a net of the shape %v", s))
	}
	n := &Net{Shape: s, First: make([]int16, s.Inputs()*s.FirstUnits), FirstBias: make([]int16, s.FirstUnits), Heads: make([]Head, s.Heads)}
	for range s.Heads {
		n.Second = append(n.Second, make([]PairWeights, s.FirstUnits/2))
	}
	return n
}

// Row returns one input's weights.
func (n *Net) Row(input int) []int16 {
	return n.First[input*n.Shape.FirstUnits:][:n.Shape.FirstUnits]
}

// Evaluate implements [Evaluator], for the variants that the net suits.
func (n *Net) Evaluate(p game.Position) Score { return new(firstLayer).evaluate(n, p) }

func (n *Net) evaluateBy(score netScorer, p game.Position) Score { return score(n, p) }
