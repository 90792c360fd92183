package cookies

import (
	"cmp"
	"strconv"
	"strings"

	"dam/internal/browser"
)

// revision counts a cookie's changes. Minor ones never outweigh a major one.
type revision struct{ major, minor uint64 }

func (r revision) compare(other revision) int {
	return cmp.Or(cmp.Compare(r.major, other.major), cmp.Compare(r.minor, other.minor))
}

func (r revision) after(change browser.Change) revision {
	if change == browser.Major {
		return revision{r.major + 1, 0}
	}
	return revision{r.major, r.minor + 1}
}

// formatName returns a copy's name, such as "dam_game.41.2.9f03c1".
func formatName(cookie string, r revision, tag string) string {
	return cookie + "." + strconv.FormatUint(r.major, 10) + "." + strconv.FormatUint(r.minor, 10) + "." + tag
}

// parseName reports whether a name is that of a copy of the cookie. The cookie's own name is revision 0.
func parseName(cookie, name string) (r revision, isCopy bool) {
	base, rest, isCopy := strings.Cut(name, ".")
	if !isCopy || base != cookie {
		return r, name == cookie
	}
	majorText, rest, _ := strings.Cut(rest, ".")
	minorText, _, _ := strings.Cut(rest, ".")
	major, badMajor := strconv.ParseUint(majorText, 10, 64)
	minor, badMinor := strconv.ParseUint(minorText, 10, 64)
	if badMajor != nil || badMinor != nil {
		return r, true // no key will verify it, so it is cleared away like any such copy
	}
	return revision{major, minor}, true
}
