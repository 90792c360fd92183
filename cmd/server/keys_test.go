package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dam/internal/store"
)

// keysOf spells out keys that are named by a letter each, so that "ba" is two keys.
func keysOf(letters string) string {
	var keys strings.Builder
	for _, letter := range letters {
		keys.WriteString(strings.Repeat(string(letter), 32) + "\n")
	}
	return keys.String()
}

// Each story is the steps that a data folder goes through. "ba" is a start with
// those keys and "-" one with none given; both end in ":LEVEL" if they log.
// "own=a" writes cookie.keys, "rm=NAME" removes cookie.NAME, and "db" is a database.
func TestWhatAStartSaysOfItsKeys(t *testing.T) {
	for name, story := range map[string]string{
		"its own key":                 "- db - -",
		"a wrong key":                 "a db w:ERROR w:ERROR a w:ERROR aw a w:ERROR",
		"a forgotten environment":     "a db -:ERROR -:ERROR a",
		"a lost file":                 "own=a - db rm=keys -:ERROR -:ERROR own=a -",
		"a rotation":                  "a db ba b a:ERROR b",
		"a rotation on two instances": "a db ab ba b",
		"from the file to a variable": "own=a - db a ba b",
		"a key lost for good":         "a db w:ERROR rm=fingerprints w w a:ERROR",
		"a file lost for good":        "- db rm=keys -:ERROR rm=fingerprints - -",

		"no history, its own key":        "own=a db - w:ERROR -",
		"no history, a given key":        "db a w:ERROR a",
		"no history, a rotation":         "own=a db ba b",
		"no history, an unused file":     "own=u db a:WARN -:WARN w:ERROR a:WARN rm=keys rm=fingerprints a w:ERROR",
		"no history, a wrong key":        "own=a db w:WARN -:WARN aw - w:ERROR",
		"no history, a lost file":        "db -:ERROR -:ERROR rm=keys -:ERROR own=a - w:ERROR",
		"no history, a lost environment": "db -:ERROR a a -:ERROR",
	} {
		t.Run(name, func(t *testing.T) {
			data := t.TempDir()
			for i, step := range strings.Fields(story) {
				switch verb, object, _ := strings.Cut(step, "="); verb {
				case "db":
					writeFile(t, data, store.FileName, "")
				case "own":
					writeFile(t, data, keyFile, keysOf(object))
				case "rm":
					must(t, os.Remove(filepath.Join(data, "cookie."+object)))
				default:
					letters, want, _ := strings.Cut(step, ":")
					if got := levelsLogged(t, data, keysOf(strings.Trim(letters, "-"))); got != want {
						t.Fatalf("step %d, %s, logs %q", i+1, step, got)
					}
				}
			}
		})
	}
}

func levelsLogged(t *testing.T, data, keys string) string {
	t.Helper()
	ring, err := openKeys(&config{data: data, keys: keys})
	must(t, err)
	var log strings.Builder
	ring.report(slog.New(slog.NewTextHandler(&log, nil)))
	return strings.Join(regexp.MustCompile(`\b(INFO|WARN|ERROR)\b`).FindAllString(log.String(), -1), " ")
}

func TestDamagedFingerprintsAreReportedAndKept(t *testing.T) {
	data := t.TempDir()
	writeFile(t, data, fingerprintFile, "{")
	if got := levelsLogged(t, data, keysOf("a")); got != "ERROR" || readFile(t, data, fingerprintFile) != "{" {
		t.Errorf("it logs %q, and leaves %q", got, readFile(t, data, fingerprintFile))
	}
}

func TestWrongKeyIsReportedWhileTheDatabaseIsDown(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	launch(t, data, "--cookie-keys", keysOf("r")).stop()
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
