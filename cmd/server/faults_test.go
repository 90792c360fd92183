package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dam/internal/lab/load"
	"dam/internal/opponent"
	"dam/internal/store"
	"dam/internal/testkit/sitetest"
)

// startCrowd plays until the function that it returns is called. The driver
// itself fails if any game does not go on from its last answered tap.
func startCrowd(t *testing.T, url string, players int, level opponent.ID) (end func() *load.Report) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	var report *load.Report
	done := make(chan error, 1)
	go func() {
		var err error
		report, err = load.Crowd{URL: url, Players: players, Levels: []opponent.ID{level}, Duration: 5 * time.Minute}.Run(ctx)
		done <- err
	}()
	return func() *load.Report {
		cancel()
		must(t, <-done)
		return report
	}
}

func TestKillUnderLoad(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := launch(t, data)
	endCrowd := startCrowd(t, server.url, 8, opponent.Easy)
	for range 3 {
		before := server.total("[data-total]")
		eventually(t, "more games finish", func() bool { return server.total("[data-total]") > before+2 })
		must(t, server.cmd.Process.Kill())
		_ = server.cmd.Wait()
		server = launch(t, data, "--addr", server.addr())
	}
	report := endCrowd()

	must(t, store.Check(t.Context(), data))
	for state, column := range map[string]string{"won": "wins", "draw": "draws", "lost": "losses"} {
		if got := server.total(`[data-total$="` + column + `"]`); got != report.Results[state] || report.Failures[0] == 0 {
			t.Errorf("%d %s in the totals, but the players saw\n%v", got, column, report)
		}
	}
}

func TestStopLetsAReplyInFlightFinish(t *testing.T) {
	t.Parallel()
	server := launch(t, t.TempDir(), "--admin-addr", "127.0.0.1:0")
	admin, p := sitetest.NewPlayer(t, server.nextURL()), server.player()
	p.Script = true
	thinking := p.Post("/new", "level=expert").Tap("c3 d4")
	replied := make(chan string)
	go func() {
		defer close(replied)
		replied <- thinking.Do("reply").Board("state")
	}()
	eventually(t, "the search runs", func() bool { return strings.Contains(admin.Get("").Body, "dam_searches_running 1") })
	server.stop()
	if state := <-replied; state != "turn" {
		t.Errorf("the state is %q", state)
	}
}

func TestMoreThanItCanHold(t *testing.T) {
	t.Setenv("GOMAXPROCS", "1")
	server := launch(t, t.TempDir(), "--max-queue", "1", "--admin-addr", "127.0.0.1:0")
	admin := sitetest.NewPlayer(t, server.nextURL())
	endCrowd := startCrowd(t, server.url, 5, opponent.Expert)
	eventually(t, "a reply is refused", func() bool { return strings.Contains(admin.Get("").Body, `status="503"`) })
	if report := endCrowd(); report.Failures[http.StatusServiceUnavailable] == 0 || len(report.Failures) != 1 {
		t.Error(report)
	}
	server.player().Post("/new", "level=expert").Tap("c3 d4").Expect("#status", "Computeren spillede")
}

func TestFailingDatabaseDoesNotStopPlay(t *testing.T) {
	t.Parallel()
	for _, fault := range []string{"locked", "corrupt", "full"} {
		t.Run(fault, func(t *testing.T) {
			data := t.TempDir()
			launch(t, data).stop()
			var wrapper []string
			switch path := filepath.Join(data, store.FileName); fault {
			case "locked":
				openSQL(t, data, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
			case "corrupt":
				good, err := os.ReadFile(path)
				must(t, err)
				must(t, os.WriteFile(path, append(good[:4096], bytes.Repeat([]byte{0xff}, len(good)-4096)...), 0o600))
			case "full": // no file can grow
				wrapper = []string{"sh", "-c", `ulimit -f 0 && exec "$@"`, "sh"}
			}
			server := launchUnder(t, wrapper, data)
			p := server.player()
			loseAGame(p)
			p.Get("/daily").Expect("#status", "Dagens stilling")
			p.Get("/stats").Expect(`[data-stat="danish/easy/losses"]`, "1").Expect("#everyone", "1 resultat mangler")
			if server.stop(); !strings.Contains(server.log.String(), "level=ERROR") {
				t.Errorf("the log says %s", &server.log)
			}
		})
	}
}

func TestSlowClientsCannotHoldTheServer(t *testing.T) {
	t.Parallel()
	server := launch(t, t.TempDir())
	dial := func(text string) net.Conn {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.addr())
		must(t, err)
		t.Cleanup(func() { conn.Close() })
		must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
		fmt.Fprint(conn, text)
		return conn
	}
	var slow []net.Conn
	for range 25 {
		slow = append(slow, dial("GET / HTTP/1.1\r\nHost: x\r\n"),
			dial("POST /new HTTP/1.1\r\nHost: x\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nlevel"))
	}
	server.player().Get("/").Tap("c3 d4").Expect("#status", "Computeren spillede")
	if answer, _ := io.ReadAll(dial("GET / HTTP/1.1\r\nHost: x\r\nX: " + strings.Repeat("x", 50_000) + "\r\n\r\n")); !bytes.Contains(answer, []byte(" 431 ")) {
		t.Errorf("a huge header got %.40q", answer)
	}
	for _, conn := range slow {
		if _, err := io.ReadAll(conn); err != nil {
			t.Fatalf("the server did not hang up: %v", err)
		}
	}
}
