package main

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/urfave/cli/v3"

	"dam/internal/ai/endgame"
	"dam/internal/disk"
	"dam/internal/testkit/wait"
)

func TestEndingsFromTheEnvironment(t *testing.T) {
	for value, want := range map[string]int{"": 5, "4": 4} {
		t.Setenv("DAM_ENDINGS", value)
		cfg := &config{}
		cmd := newCommand(cfg)
		cmd.Action = func(context.Context, *cli.Command) error { return nil }
		if err := cmd.Run(t.Context(), []string{"server"}); err != nil || cfg.endings != want {
			t.Errorf("%q gives %d; error %v", value, cfg.endings, err)
		}
	}
}

func TestNoMorePiecesAreBuiltThanTheLibraryIsFor(t *testing.T) {
	data, log := t.TempDir(), slog.New(slog.DiscardHandler)
	endings := endgame.NewLibrary(2, data, log)
	loadEndings(t.Context(), endings, func(context.Context) {}, log)
	must(t, endings.Close())

	for _, variant := range []string{"danish", "english"} {
		// King against king, king against man, and man against man.
		if files, err := filepath.Glob(filepath.Join(data, "endings", variant+"-*")); err != nil || len(files) != 3 {
			t.Errorf("%s has %v; error %v", variant, files, err)
		}
	}
}

func TestEndingTablesSurviveAKillAndStayOutOfBackups(t *testing.T) {
	data, copied := t.TempDir(), t.TempDir()
	first, later := filepath.Join(data, "endings", "danish-1k0m-1k0m.bin"), filepath.Join(data, "endings", "danish-2k0m-1k1m.bin")
	server := launch(t, data)
	wait.Until(t, "the first table is cached", func() bool { return disk.Exists(first) })
	server.kill()
	before, err := os.Stat(first)
	must(t, err)

	server = launch(t, data)
	wait.Until(t, "a later table is cached", func() bool { return disk.Exists(later) })
	loseAGame(server.player())
	backUp(t, data, copied)
	server.stop()

	if after, err := os.Stat(first); err != nil || !after.ModTime().Equal(before.ModTime()) {
		t.Errorf("%s was built again; error %v", first, err)
	}
	if disk.Exists(filepath.Join(copied, "endings")) {
		t.Error("the backup has the tables")
	}
}
