package game

import (
	"errors"
	"slices"
	"testing"
)

// A new variant adds a line here. No line may change: ids, names and hashes are stored.
func TestReleasedVariantsNeverChange(t *testing.T) {
	released := []struct {
		id        Variant
		name      string
		startHash uint64
	}{
		{0, "danish", 0xc2a86359a6cadc3a},
		{1, "english", 0x408849b3c90cbeb6},
	}
	for _, want := range released {
		v, ok := ParseVariant(want.name)
		if hash := Start(v).Hash(); !ok || v != want.id || hash != want.startHash {
			t.Errorf("%s has the id %d and starts with the hash %#x", want.name, v, hash)
		}
	}
	if len(released) != len(Variants) {
		t.Errorf("%d of %d variants are listed here", len(released), len(Variants))
	}
}

func TestEveryRuleSetIsOfferedAndCanBeStored(t *testing.T) {
	for id := range 256 {
		v := Variant(id)
		if v.IsKnown() != slices.Contains(Variants[:], v) || v.IsKnown() && v > MaxVariant {
			t.Errorf("id %d must have rules and be in Variants, or neither, and be at most %d", id, MaxVariant)
		}
	}
}

func TestHistoryHasRoomForEveryID(t *testing.T) {
	const flags = flagDarkToMove | flagSetUp
	for v := range MaxVariant + 1 {
		first := variantBits(v)
		if first&flags != 0 || variantIn(first|flags) != v {
			t.Errorf("id %d is written as %#b", uint8(v), first)
		}
		if _, err := DecodeHistory([]byte{first}); errors.Is(err, ErrUnknownVariant) == v.IsKnown() {
			t.Errorf("id %d reads with the error %v", uint8(v), err)
		}
	}
}

func TestUnknownVariantCanBePrintedButNotParsed(t *testing.T) {
	name := MaxVariant.String()
	if _, ok := ParseVariant(name); ok || name != "variant 63" {
		t.Errorf("it prints as %q, and parses: %v", name, ok)
	}
}
