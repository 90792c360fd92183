package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dam/internal/store"
	"dam/internal/testkit/wait"
)

// backUp runs a backup that must succeed, and returns what it printed.
func backUp(t *testing.T, data, to string, args ...string) string {
	t.Helper()
	out, err := command(t, append([]string{"backup", to, "--data", data}, args...)...)
	if err != nil {
		t.Fatal(out)
	}
	return out
}

func TestBackupWhileServingRestores(t *testing.T) {
	data, copied := t.TempDir(), filepath.Join(t.TempDir(), "backup")
	p := launch(t, data).player()
	loseAGame(p)
	backUp(t, data, copied)
	loseAGame(p)

	if got := levelsLogged(t, copied, keysOf("w")); got != "ERROR" {
		t.Errorf("a wrong key on the restored folder logs %q", got)
	}
	p.BaseURL = launch(t, copied).url
	p.Get("/stats").Expect(`[data-total="danish/easy/losses"]`, "1").Expect(`[data-stat="danish/easy/losses"]`, "2")
}

func TestBackupSavesTheKeysInUse(t *testing.T) {
	elsewhere := t.TempDir()
	writeFile(t, elsewhere, "keys", keysOf("ba"))
	byValue, byFile := []string{"--cookie-keys", keysOf("ba")}, []string{"--cookie-key-file", filepath.Join(elsewhere, "keys")}
	for name, c := range map[string]struct {
		own, server string // the keys in the data folder, and those that the server is given
		args        []string
		saved, says string
	}{
		"in the folder":        {"ba", "", nil, "ba", "Backed up the cookie keys"},
		"given":                {"u", "ba", byValue, "ba", "Backed up the cookie keys"},
		"in a file":            {"u", "ba", byFile, "ba", "Backed up the cookie keys"},
		"not given":            {"u", "ba", nil, "", "NOT in this backup"},
		"partly in the folder": {"a", "ba", nil, "a", "only SOME"},
	} {
		t.Run(name, func(t *testing.T) {
			data, to := t.TempDir(), t.TempDir()
			launch(t, data, "--cookie-keys", keysOf("a")).stop()
			writeFile(t, data, keyFile, keysOf(c.own))
			levelsLogged(t, data, keysOf(c.server))

			out := backUp(t, data, to, c.args...)
			saved, _ := os.ReadFile(filepath.Join(to, keyFile))
			if string(saved) != keysOf(c.saved) || !strings.Contains(out, c.says) {
				t.Errorf("it saved %q, and said %s", saved, out)
			}
		})
	}
}

func TestBackupWithoutFingerprintsVouchesForNoKey(t *testing.T) {
	data, to := t.TempDir(), t.TempDir()
	launch(t, data).stop()
	must(t, os.Remove(filepath.Join(data, fingerprintFile)))
	if out := backUp(t, data, to); !strings.Contains(out, "does not say whether") || readFile(t, to, keyFile) != readFile(t, data, keyFile) {
		t.Error(out)
	}
}

func TestBackupRefusesOtherKeys(t *testing.T) {
	data, taken := t.TempDir(), t.TempDir()
	launch(t, data).stop()
	writeFile(t, taken, keyFile, keysOf("x"))
	for want, args := range map[string][]string{
		"not the ones that the server uses": {t.TempDir(), "--cookie-keys", keysOf("w")},
		"has other cookie keys":             {taken},
		"is the data folder":                {data},
	} {
		if out, err := command(t, append([]string{"backup", "--data", data}, args...)...); err == nil || !strings.Contains(out, want) {
			t.Errorf("%v printed %q; error %v", args, out, err)
		}
	}
}

func TestFailedBackupSavesTheKeyAndCanBeRepeated(t *testing.T) {
	data, to := t.TempDir(), t.TempDir()
	launch(t, data).stop()
	good := readFile(t, data, store.FileName)
	corrupt(t, data)
	out, err := command(t, "backup", to, "--data", data)
	left, _ := filepath.Glob(filepath.Join(to, store.FileName+"*"))
	if err == nil || left != nil || !strings.Contains(out, "cannot back up the database") || readFile(t, to, keyFile) != readFile(t, data, keyFile) {
		t.Fatalf("it left %v and printed %q; error %v", left, out, err)
	}

	writeFile(t, data, store.FileName, good)
	writeFile(t, to, store.PartialName, "as a kill leaves it")
	backUp(t, data, to)
	must(t, store.Check(t.Context(), to))
}

// With DynamicUser, systemd keeps the data in private/dam and makes dam a link to it.
func TestDocumentedRestoreReplacesTheFolderBehindALink(t *testing.T) {
	root := t.TempDir()
	link, private, copied := filepath.Join(root, "dam"), filepath.Join(root, "private", "dam"), filepath.Join(root, "backup")
	must(t, os.MkdirAll(private, 0o700))
	must(t, os.Symlink("private/dam", link))
	server := launch(t, link)
	loseAGame(server.player())
	backUp(t, link, copied)
	loseAGame(server.player())
	server.stop()

	script := regexp.MustCompile(`(?s)systemctl stop dam\n(.*?)systemctl start dam`).FindStringSubmatch(readFile(t, "../../docs", "backup.md"))
	if script == nil {
		t.Fatal("the manual has no restore")
	}
	steps := strings.NewReplacer("/var/lib", root, "/backups/dam-2026-12-25", copied).Replace(script[1])
	if out, err := exec.CommandContext(wait.Context(t), "sh", "-ec", steps).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, data := range []string{private, link} {
		if total := launch(t, data).total("[data-total]"); total != 1 {
			t.Errorf("%s has %d games, want the backup's one", data, total)
		}
	}
}
