package keys

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"dam/internal/disk"
)

// InUse returns the keys that a folder's server uses, for a command that may lack the
// server's environment. Unless it finds them all, it returns an error with those that it did find.
func InUse(s Source) (Ring, error) {
	given, readErr := s.given()
	// A file of the folder's that cannot be read shows below, as a key that is missing.
	own, _ := readFile(s.path(OwnFile))
	ring, _ := readKept(s.Dir)
	earlier, atHand := readFingerprints(s.Dir), slices.Concat(ring.All(), own, given)

	hasInUse := true
	switch {
	case ring.Given != nil:
	case len(earlier.InUse) > 0:
		ring.Given, hasInUse = pick(earlier.InUse, atHand)
	case given != nil:
		ring.Given = given
	default:
		return Ring{Given: own}, cmp.Or(readErr,
			errors.New("the data folder does not say which cookie keys the server uses: restart the server, or give them in DAM_COOKIE_KEYS"))
	}
	expected, hasExpected := pick(earlier.Expected, atHand)
	ring.Carried = slices.Concat(ring.Carried, expected).without(ring.Given)
	if !hasInUse || !hasExpected {
		return ring, cmp.Or(readErr, fmt.Errorf(
			"a key that has signed players' cookies is not in the data folder: restart the server with it, or give it in DAM_COOKIE_KEYS; if it is lost for good, remove %s and restart",
			s.path(fingerprintFile)))
	}
	return ring, nil
}

// BackUp writes the keys in use as another folder's own, so that a server there needs to be given none.
// If some are missing it writes the others, and fails.
func BackUp(s Source, to string) error {
	ring, missing := InUse(s)
	if all := ring.All(); len(all) > 0 {
		if err := disk.Replace(filepath.Join(to, OwnFile), all.lines()); err != nil {
			return err
		}
	}
	if missing != nil {
		return missing
	}
	return ring.keep(to)
}
