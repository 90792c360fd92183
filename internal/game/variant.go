package game

import "strconv"

// Variant is the id of a set of [Rules].
type Variant uint8

// An id is stored in cookies, links and the database, and is part of a position's
// hash. It never changes, and is never given to other rules.
const (
	Danish  Variant = 0
	English Variant = 1

	// MaxVariant is the highest id that the binary form of a history has room for.
	MaxVariant Variant = 63
)

// Rules is all that sets one variant apart from another.
type Rules struct {
	// Name is used in addresses, file names and the database, so it never changes either.
	Name      string
	FirstSide Side
	// MenCaptureBackwards lets a man capture along all four diagonals.
	MenCaptureBackwards bool
	// KingsFly lets a king move and capture over any number of empty squares.
	KingsFly bool
	// NumberedSquares says that players write a square as 22, and not as c3.
	NumberedSquares bool
}

var ruleSets = [...]Rules{
	Danish:  {Name: "danish", FirstSide: Light, MenCaptureBackwards: true, KingsFly: true},
	English: {Name: "english", FirstSide: Dark, NumberedSquares: true},
}

// Variants lists the variants in the order that they are offered, the default first.
// The list may grow, so nothing that is stored may depend on its length or its order.
var Variants = [...]Variant{Danish, English}

// PerVariant holds a value for each variant, under its id.
type PerVariant[T any] [len(ruleSets)]T

// ParseVariant returns the variant with a name, such as "danish".
func ParseVariant(name string) (Variant, bool) {
	for _, v := range Variants {
		if v.String() == name {
			return v, true
		}
	}
	return 0, false
}

// IsKnown reports whether this release has rules for the id. Stored data can have one that it lacks,
// and then only String may be called.
func (v Variant) IsKnown() bool { return int(v) < len(ruleSets) && ruleSets[v].Name != "" }

// Rules returns the variant's rules.
func (v Variant) Rules() Rules { return ruleSets[v] }

func (v Variant) String() string {
	if !v.IsKnown() {
		return "variant " + strconv.Itoa(int(v))
	}
	return ruleSets[v].Name
}

// FirstSide returns the side that begins a game.
func (v Variant) FirstSide() Side { return ruleSets[v].FirstSide }

// packedRules is a variant's id in the low byte, and above it the rules that move generation
// asks about. A position carries them along, so that asking takes one instruction.
type packedRules uint16

const (
	menCaptureBackwards packedRules = 1 << (8 + iota)
	kingsFly
)

func (v Variant) packed() packedRules {
	packed := packedRules(v)
	if ruleSets[v].MenCaptureBackwards {
		packed |= menCaptureBackwards
	}
	if ruleSets[v].KingsFly {
		packed |= kingsFly
	}
	return packed
}
