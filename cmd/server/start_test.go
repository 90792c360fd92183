package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urfave/cli/v3"

	"dam/internal/store"
	"dam/internal/testkit/dbtest"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/sitetest"
	"dam/internal/testkit/wait"
)

// command runs the binary to its end, and returns all that it printed.
func command(t *testing.T, args ...string) (string, error) {
	t.Helper()
	out, err := exec.CommandContext(wait.Context(t), binary, args...).CombinedOutput()
	return string(out), err
}

// expectRefusal runs the binary, which must fail with one line.
func expectRefusal(t *testing.T, want string, args ...string) {
	t.Helper()
	out, err := command(t, append([]string{"--addr", "127.0.0.1:0"}, args...)...)
	if err == nil || !strings.Contains(out, want) || strings.Count(out, "\n") != 1 {
		t.Errorf("%v printed %q, want one line with %q; error %v", args, out, want, err)
	}
}

// openSQL runs a statement on a connection that stays open until the test ends.
func openSQL(t *testing.T, data, statement string) {
	t.Helper()
	db := dbtest.Connect(t, filepath.Join(data, store.FileName))
	_, err := db.ExecContext(t.Context(), statement)
	must(t, err)
}

func TestStartStopsWithOneClearLine(t *testing.T) {
	file, newer := filepath.Join(t.TempDir(), "file"), t.TempDir()
	must(t, os.WriteFile(file, []byte("short"), 0o600))
	openSQL(t, newer, "CREATE TABLE goose_db_version AS SELECT 99 AS version_id")
	for want, args := range map[string][]string{
		"choose another --addr":      {"--addr", listen(t).Addr().String()},
		"cannot use the data folder": {"--data", filepath.Join(file, "data")},
		"from a newer release":       {"--data", newer},
		"needs at least 32":          {"--cookie-key-file", file},
		"not an address":             {"--trusted-proxies", "nginx"},
		"cannot be negative":         {"--rate-limit", "-1"},
		"must be 4 or 5, not 6":      {"--endings", "6"},
		"must be 4 or 5, not 3":      {"--endings", "3"},
		"for flag -endings":          {"--endings", "five"},
		"not defined: -port":         {"--port", "80"},
		"is not empty":               {"backup", newer},
	} {
		expectRefusal(t, want, append([]string{"--data", t.TempDir()}, args...)...)
	}
}

func TestOneServerHasASQLiteFolderAtATime(t *testing.T) {
	t.Parallel()
	data, link := endgametest.Folder(t), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(data, link))
	first, shared := launch(t, data), "postgres://"+listen(t).Addr().String()
	for _, args := range [][]string{{"--data", data}, {"--data", link}, {"--data", data, "--database", shared}, {"--data", data, "--database", shared, "copy"}} {
		expectRefusal(t, "another Dam is using the data folder", args...)
	}
	loseAGame(first.player())
	first.kill()
	if total := launch(t, data).total("[data-total]"); total != 1 {
		t.Errorf("%d games after the kill", total)
	}
}

// refusedOf makes requests that each name another client, and returns how many are too many.
func refusedOf(clients int, p *sitetest.Player) (refused int) {
	for i := range clients {
		p.Header.Set("X-Forwarded-For", fmt.Sprint("203.0.113.", i))
		if p.Get("/robots.txt").Status == http.StatusTooManyRequests {
			refused++
		}
	}
	return refused
}

func TestOnlyAProxyOnThisMachineNamesClientsUnlessOthersAreListed(t *testing.T) {
	t.Parallel()
	for list, isBelieved := range map[string]bool{"": true, "none": false, "10.0.0.0/8": false} {
		server := launch(t, endgametest.Folder(t), "--rate-limit", "1", "--trusted-proxies", list)
		if refused := refusedOf(100, server.player()); (refused == 0) != isBelieved {
			t.Errorf("with the list %q, %d of 100 clients are refused", list, refused)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for flag, want := range map[string]string{"--help": "limit off (default: 1000) [$DAM_RATE_LIMIT]", "--version": "Dam "} {
		if out, err := command(t, flag); err != nil || !strings.Contains(out, want) {
			t.Errorf("%s printed %q; error %v", flag, out, err)
		}
	}
}

// parse reads a command line, and starts nothing.
func parse(t *testing.T, args ...string) (*config, error) {
	t.Helper()
	cfg := new(config)
	cmd := newCommand(cfg)
	cmd.Action = func(context.Context, *cli.Command) error { return nil }
	return cfg, cmd.Run(t.Context(), append([]string{"server"}, args...))
}

func TestFlagGoesBeforeTheEnvironment(t *testing.T) {
	for name, value := range map[string]string{"DAM_ADDR": ":1", "DAM_RATE_LIMIT": "7", "DAM_DATA": "", "DAM_LOG_LEVEL": "warn", "DAM_TRUSTED_PROXIES": "::1, 10.0.0.0/8"} {
		t.Setenv(name, value)
	}
	cfg, err := parse(t, "--addr", ":2", "-max-queue=3")
	if err != nil || cfg.addr != ":2" || cfg.rateLimit != 7 || cfg.adminAddr != "" ||
		cfg.maxQueue != 3 || cfg.data != "./data" || cfg.logLevel != slog.LevelWarn || len(cfg.proxies) != 2 {
		t.Errorf("%+v, error %v", cfg, err)
	}
}

func TestListeningEverywherePrintsAddressesThatCanBeOpened(t *testing.T) {
	var out strings.Builder
	announce(&out, &net.TCPAddr{IP: net.IPv6unspecified, Port: 8080})
	first, rest, _ := strings.Cut(out.String(), "\n")
	if first != "Dam is ready at http://localhost:8080" || strings.Count(rest, ":8080\n") != strings.Count(rest, "On a phone") {
		t.Error(&out)
	}
}

func TestMetricsAreOnlyOnTheirOwnListener(t *testing.T) {
	server := launch(t, endgametest.Folder(t), "--admin-addr", "127.0.0.1:0")
	admin, p := sitetest.NewPlayer(t, strings.TrimSuffix(server.nextURL(), "/metrics")), server.player()
	p.Post("/new", "level=medium").Tap("c3 d4").Do("resign", "confirm")
	metrics := admin.Get("/metrics").Body
	for _, want := range []string{
		`dam_requests_total{route="/new",status="303"} 1`, `dam_search_depth_sum{level="medium"} 4`, "dam_searches_waiting 0",
		`dam_thinking_seconds_count{level="medium"} 1`, `dam_games_finished_total{level="medium",result="loss",variant="danish"} 1`,
	} {
		if !strings.Contains(metrics, want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
	for _, path := range []string{"/metrics", "/debug/pprof/"} {
		if admin.Get(path).Status != http.StatusOK || p.Get(path).Status != http.StatusNotFound {
			t.Errorf("%s is in the wrong place", path)
		}
	}
}

func TestRotatingTheKeysLosesNothing(t *testing.T) {
	data, oldKey, newKey := t.TempDir(), strings.Repeat("o", 32), strings.Repeat("n", 32)
	t.Setenv("DAM_COOKIE_KEYS", oldKey)
	server := launch(t, data)
	p := server.player()
	loseAGame(p)
	fen := p.Post("/new", "").Tap("c3 d4").Board("fen")
	for _, keys := range []string{newKey + "," + oldKey, newKey} {
		server.stop()
		t.Setenv("DAM_COOKIE_KEYS", keys)
		server = launch(t, data)
		p.BaseURL = server.url
		p.Get("/stats").Expect(`[data-stat="danish/easy/losses"]`, "1")
	}
	if got := p.Get("/").Board("fen"); got != fen {
		t.Errorf("%s, want %s", got, fen)
	}
}
