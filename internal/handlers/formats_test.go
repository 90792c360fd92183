package handlers_test

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dam/internal/testkit/gametest"
	"dam/internal/testkit/sitetest"
)

// The fixtures are what a server really stored, with the tests' key. They must
// never be changed or made again: every later release has to open them.

func TestVersion1Opens(t *testing.T) {
	const dir = "testdata/formats/v1"
	s := newSite(t)
	s.data = t.TempDir()
	database, err := os.ReadFile(filepath.Join(dir, "dam.db"))
	equal(t, "reading", err, nil)
	equal(t, "copying", os.WriteFile(filepath.Join(s.data, "dam.db"), database, 0o600), nil)
	s.config.Store = sitetest.Config(t, s.data, s.config.Log).Store
	s.restart()

	p, links := s.player(), map[string]string{}
	for _, row := range gametest.Table(t, filepath.Join(dir, "stored.tsv")) {
		if links[row[0]] = row[1]; strings.HasPrefix(row[0], "dam_") {
			p.SetCookie(row[0], row[1])
		}
	}

	free := p.Get("/").Expect("#status", "Så kan du ofre én brik og slå to. Pilen viser c3-d4.")
	equal(t, "free game", free.Board("level")+" "+free.Board("fen")+" "+free.Marked("selected"), "hard W:W22,23,25,29,32:B4,12,14,15 c3")
	free.Do("redo").Expect(".moves", "g1-h2")

	p.Get("/daily/2026-06-15").Expect("#share-text", "Computeren vandt. Træk: 1 · Tip: 1 · Fortryd: 0 2 dage i træk")
	p.Get("/daily/2026-01-02").Expect("#status", "Computeren spillede")
	equal(t, "stored position", s.player().Get("/daily/2026-06-01").Read(".moves ol"), "a3-b4 h6-g5 b4-a5 g5-h4 b2-a3 g7-h6")

	stats := p.Get("/stats").Expect(`[data-stat="english/expert/losses"]`, "1").Expect(`[data-total="danish/medium/losses"]`, "2")
	stats.Expect(`.archive [href$="06-14"]`, "Du tabte. Alle spillere: 0 sejre, 0 uafgjorte, 1 tab").Expect(".chart", "3 partier de sidste 30 dage, heraf 2 i dag")
	s.player().Get(links["record"]).Expect("#incoming", "partier3dagspartier2dage i træk2")

	reviewed := reviewOf(s.player(), links["review"]+"?ply=1").Expect("#status", "1. c3-d4")
	equal(t, "reviewed game", reviewed.Board("fen"), blunder)
	p.Get(links["review"]+"/try/1").Expect("#status", "samme træk")
}

func TestBytesOfALaterVersionAreNeverOverwritten(t *testing.T) {
	s := newSite(t)
	p, later := s.player(), map[string]string{}
	for _, name := range []string{"dam_game", "dam_daily", "dam_practice", "dam_record"} {
		later[name] = sign(name, []byte{99, 1, 2}, s.now)
		p.SetCookie(name, later[name])
	}
	for _, path := range []string{"/", "/daily", reviewPath(t, "", "c3-d4") + "/try/1"} {
		move(p.Get(path).Expect("#status", "nyere udgave")).Do("resign", "confirm").Expect("#status", "Computeren vandt")
	}
	p.Post("/new", "confirm=1")
	p.Post("/stats/reset", "confirm=1")
	for name, want := range later {
		equal(t, name, strings.HasPrefix(p.Cookie(name), name+"="+want+";"), true)
	}
}

func TestLinksOfALaterVersionSaySo(t *testing.T) {
	data := []byte{99, 1, 2}
	sum := binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(data))
	p := newSite(t).player()
	p.Get("/review/"+base64.RawURLEncoding.EncodeToString(slices.Concat(data, sum))).Expect("main", "nyere udgave")
	p.Get("/stats/move?code="+base64.RawURLEncoding.EncodeToString(slices.Concat(sum, data))).Expect("main", "nyere udgave")
}
