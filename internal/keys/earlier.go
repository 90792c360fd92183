package keys

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
)

// fingerprintFile is what earlier releases kept instead of [KeptFile]. The first start that has the keys that it expects removes it.
const fingerprintFile = "cookie.fingerprints"

// fingerprints names keys without holding them.
type fingerprints struct {
	// Expected have signed players' cookies, and InUse are those of the last start.
	Expected, InUse []string
}

// readFingerprints returns none for a file that is missing or damaged.
func readFingerprints(dir string) (f fingerprints) {
	text, err := os.ReadFile(filepath.Join(dir, fingerprintFile))
	if err != nil || json.Unmarshal(text, &f) != nil {
		return fingerprints{}
	}
	return f
}

// signers returns those of a folder's own keys that have signed cookies. Without fingerprints, the first may have.
func (f fingerprints) signers(own List) List {
	if len(f.InUse) == 0 {
		return own.first()
	}
	found, _ := pick(slices.Concat(f.InUse[:1], f.Expected), own)
	return found
}

// pick returns the keys that have the wanted fingerprints, in that order, and whether all were at hand.
func pick(wanted []string, atHand List) (found List, isAll bool) {
	for _, want := range wanted {
		if i := slices.IndexFunc(atHand, func(key string) bool { return fingerprint(key) == want }); i >= 0 {
			found = append(found, atHand[i])
		}
	}
	return found, len(found) == len(wanted)
}

func fingerprint(key string) string {
	sum := sha256.Sum256([]byte("dam cookie key\n" + key))
	return hex.EncodeToString(sum[:8])
}
