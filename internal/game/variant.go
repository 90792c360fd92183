package game

// Variant is a set of rules.
type Variant uint8

// The values of Variant and Side are stored in cookies and links.
const (
	// Danish has flying kings and men that capture backwards. Light begins.
	Danish Variant = iota
	// English has short kings and men that capture forwards only. Dark begins.
	English
)

// Variants lists the variants, the default first.
var Variants = [...]Variant{Danish, English}

// ParseVariant reads "danish" or "english".
func ParseVariant(name string) (Variant, bool) {
	for _, v := range Variants {
		if v.String() == name {
			return v, true
		}
	}
	return 0, false
}

func (v Variant) String() string { return [...]string{"danish", "english"}[v] }

// FirstSide returns the side that begins a game.
func (v Variant) FirstSide() Side {
	if v == English {
		return Dark
	}
	return Light
}

// Side is one of the two colours.
type Side uint8

// Light starts on ranks 1 to 3, dark on ranks 6 to 8.
const (
	Light Side = iota
	Dark
)

// Sides lists both sides.
var Sides = [...]Side{Light, Dark}

// ParseSide reads "light" or "dark".
func ParseSide(name string) (Side, bool) {
	for _, s := range Sides {
		if s.String() == name {
			return s, true
		}
	}
	return 0, false
}

func (s Side) String() string { return [...]string{"light", "dark"}[s] }

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// CrownRow returns the row on which the side's men become kings.
func (s Side) CrownRow() Bitboard { return 0xf << (s & 1 * 31) }

// forward returns the two diagonals along which the side's men step.
func (s Side) forward() (west, east direction) {
	south := direction(s) * (southWest - northWest)
	return northWest + south, northEast + south
}
