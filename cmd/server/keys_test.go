package main

import (
	"cmp"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"dam/internal/store"
	"dam/internal/testkit/sitetest"
)

// keysOf spells out keys that are named by a letter each, so that "ba" is two keys.
func keysOf(letters string) string {
	var keys strings.Builder
	for _, letter := range letters {
		keys.WriteString(strings.Repeat(string(letter), 32) + "\n")
	}
	return keys.String()
}

// Each story is the steps that a data folder goes through. "ba" is a start with those keys, and "-" one with
// none given. After it, ">" names the keys that it accepts if they are others, with "?" for one that it made,
// and ":" the level that it logs at. "own=a" writes cookie.keys, "rm=NAME" removes cookie.NAME, and "db" is a database.
// A folder from an earlier release has no cookie.kept.
func TestWhatAStartMakesOfItsKeys(t *testing.T) {
	for name, story := range map[string]string{
		"its own key":                 "->? db ->? ->?",
		"a wrong key":                 "a db w>wa:WARN w>wa:WARN a>aw:WARN a>aw:WARN aw a",
		"two wrong keys":              "a db w>wa:WARN x>xwa:WARN a>axw:WARN",
		"a forgotten environment":     "ba db ->ba ->ba ba b",
		"the same, with an old file":  "own=u - a>au:WARN au a db ->ua:WARN",
		"a lost file":                 "own=a - db rm=keys ->a ->a own=a -",
		"a file that is written over": "own=a - db own=w ->wa:WARN own=wa - own=w -",
		"a rotation":                  "a db ba b b",
		"a rotation on two instances": "a db ab ba b",
		"from the file to a variable": "own=a - db a ba b b",

		"none kept, the right key":           "a db rm=kept a ->a",
		"none kept, a wrong key":             "a db rm=kept w:ERROR w:ERROR a>aw:WARN aw a",
		"none kept, a wrong key over a file": "own=a - db rm=kept w>wa:WARN",
		"none kept, a forgotten environment": "a db rm=kept ->?:ERROR ->?:ERROR a>a?:WARN",
		"none kept, a key lost for good":     "a db rm=kept w:ERROR rm=fingerprints w w",
		"none kept, a file lost for good":    "->? db rm=kept rm=keys ->?:ERROR rm=fingerprints ->? ->?",

		"no history, its own key":        "own=a db - w>wa:WARN",
		"no history, a given key":        "db a w>wa:WARN",
		"no history, a rotation":         "own=a db ba b",
		"no history, an unused file":     "own=u db a>au:WARN rm=keys rm=fingerprints a a",
		"no history, a wrong key":        "own=a db w>wa:WARN ->aw:WARN aw -",
		"no history, a lost file":        "db ->?:ERROR ->?:ERROR rm=keys ->?:ERROR own=a ->a?:WARN",
		"no history, a lost environment": "db ->?:ERROR a>a?:WARN",
	} {
		t.Run(name, func(t *testing.T) {
			data, own := t.TempDir(), ""
			for i, step := range strings.Fields(story) {
				switch verb, object, _ := strings.Cut(step, "="); verb {
				case "db":
					writeFile(t, data, store.FileName, "")
				case "own":
					own = object
					writeFile(t, data, keyFile, keysOf(own))
				case "rm":
					must(t, os.Remove(filepath.Join(data, "cookie."+object)))
				default:
					start, wantLevel, _ := strings.Cut(step, ":")
					given, wantKeys, _ := strings.Cut(strings.TrimPrefix(start, "-"), ">")
					if keys, level := startWith(t, data, given); keys != cmp.Or(wantKeys, given, own) || level != wantLevel {
						t.Fatalf("step %d, %s, accepts %s and logs %q", i+1, step, keys, level)
					}
				}
			}
		})
	}
}

// startWith returns the letters of the keys that a start accepts, and the levels that it logs at.
func startWith(t *testing.T, data, given string) (letters, levels string) {
	t.Helper()
	ring, err := openKeys(&config{data: data, keys: keysOf(given)})
	must(t, err)
	for _, key := range ring.all() {
		if letter := string(key[:1]); keysOf(letter) == string(key)+"\n" {
			letters += letter
		} else {
			letters += "?"
		}
	}
	var log strings.Builder
	ring.report(slog.New(slog.NewTextHandler(&log, nil)))
	return letters, strings.Join(regexp.MustCompile(`\b(INFO|WARN|ERROR)\b`).FindAllString(log.String(), -1), " ")
}

func TestDamagedFingerprintsAreReportedAndKept(t *testing.T) {
	data := t.TempDir()
	startWith(t, data, "a")
	writeFile(t, data, fingerprintFile, "{")
	if keys, levels := startWith(t, data, "w"); keys != "wa" || levels != "WARN ERROR" || readFile(t, data, fingerprintFile) != "{" {
		t.Errorf("it accepts %s, logs %q, and leaves %q", keys, levels, readFile(t, data, fingerprintFile))
	}
}

func TestASlipWithTheKeysCostsAPlayerNothing(t *testing.T) {
	t.Parallel()
	data, p := t.TempDir(), sitetest.NewPlayer(t, "")
	for i, given := range []string{"r", "", "w", "r"} {
		server := launch(t, data, "--cookie-keys", keysOf(given))
		p.BaseURL = server.url
		loseAGame(p)
		p.Get("/stats").Expect(`[data-stat="danish/easy/losses"]`, strconv.Itoa(i+1))
		server.stop()
	}
}

func TestWrongKeyIsReportedWhileTheDatabaseIsDown(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	launch(t, data, "--cookie-keys", keysOf("r")).stop()
	must(t, os.Remove(filepath.Join(data, keptFile)))
	corrupt(t, data)
	server := launch(t, data, "--cookie-keys", keysOf("w"))
	server.player().Get("/").Tap("c3 d4").Expect("#status", "Computeren spillede")
	server.stop()

	written := server.log.String() + readFile(t, data, fingerprintFile)
	if !strings.Contains(written, `level=ERROR msg="the cookie keys do not include`) || !strings.Contains(written, "cure=") ||
		strings.Contains(written, "rrrr") || strings.Contains(written, "wwww") {
		t.Errorf("the log and the fingerprints say %s", written)
	}
}
