package keys

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"

	"dam/internal/disk"
)

// Start is the keys of one start of the server, and what is amiss with them.
type Start struct {
	Ring
	source Source
	// lacksKey says that players' cookies are signed with a key that is not in the ring.
	lacksKey bool
	// keepErr is why the data folder's copy could not be read or written. It does not stop the start.
	keepErr error
}

// Open reads the keys, or makes one, and keeps a copy in the data folder.
// hasPlayers says that the folder has been served before, so that it ought to have a key.
func Open(s Source, hasPlayers bool) (*Start, error) {
	last, readErr := readKept(s.Dir)
	given, err := s.given()
	if !s.IsGiven() {
		given, err = readFile(s.path(OwnFile))
	}
	isNew := false
	if !s.IsGiven() && errors.Is(err, fs.ErrNotExist) {
		given, err = last.Given, readErr
		if given == nil && err == nil {
			isNew = true
			given, err = createOwn(s)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the cookie keys: %w", err)
	}

	earlier := readFingerprints(s.Dir)
	own, _ := readFile(s.path(OwnFile)) // a server that is given keys needs no such file
	if last.Given == nil {
		last.Carried = earlier.signers(own)
	}
	start := &Start{Ring: last.next(given), source: s, keepErr: readErr}
	_, hasExpected := pick(earlier.Expected, start.All())
	start.lacksKey = !hasExpected || isNew && hasPlayers
	if readErr == nil {
		start.keepErr = start.keep(s.Dir)
	}
	if hasExpected && start.keepErr == nil {
		_ = os.Remove(s.path(fingerprintFile)) // the kept keys take its place, and as a rule there is none
	}
	return start, nil
}

// createOwn makes the folder's own key. Of two servers that do so at once, both get the same.
func createOwn(s Source) (List, error) {
	if err := disk.Create(s.path(OwnFile), List{newKey()}.lines()); err != nil {
		return nil, err
	}
	return readFile(s.path(OwnFile))
}

// Report tells the operator what is amiss, and the cure.
func (s *Start) Report(log *slog.Logger) {
	kept := s.source.path(KeptFile)
	switch {
	case s.lacksKey:
		log.Error("the cookie keys do not include the one that this data folder was used with, so players cannot see their games and records",
			"keys_from", s.source.name(),
			"cure", "restart with that key; if it is lost for good, remove any "+s.source.path(fingerprintFile)+" and restart")
	case len(s.Carried) > 0:
		log.Warn("also accepting a cookie key that has signed players' cookies and was not given, so that they lose nothing",
			"keys_from", s.source.name(),
			"cure", "give all the keys in "+kept+" for one start; after that, a key that you take away is refused")
	}
	if s.keepErr != nil {
		log.Error("cannot keep a copy of the cookie keys, so a wrong one may go unnoticed", "error", s.keepErr,
			"cure", "free some space, or remove "+kept+" if it is damaged, and restart with the right keys")
	}
}
