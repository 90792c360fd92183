package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func copyFile(t *testing.T, from, to string) {
	t.Helper()
	content, err := os.ReadFile(from)
	must(t, err)
	must(t, os.WriteFile(to, content, 0o600))
}

// backupOf returns the folder of a backup with so many games.
func backupOf(t *testing.T, games uint64) string {
	t.Helper()
	from, to := t.TempDir(), t.TempDir()
	s, _ := open(t, from)
	for id := range games {
		s.Count(t.Context(), win(1000+id))
	}
	must(t, Backup(t.Context(), from, to))
	return to
}

// killedWhileWriting returns what a kill would leave of a folder's database in
// the middle of a transaction: changed pages, and a journal that nobody holds.
func killedWhileWriting(t *testing.T, dir string) string {
	t.Helper()
	// The small cache makes SQLite write before the commit.
	exec(t, outsider(t, dir), `PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(999999)`)
	left := t.TempDir()
	for _, name := range []string{FileName, FileName + journalSuffix} {
		copyFile(t, filepath.Join(dir, name), filepath.Join(left, name))
	}
	if err := Check(t.Context(), left); err == nil || !strings.Contains(err.Error(), "(776)") {
		t.Fatalf("the journal is not hot: %v", err)
	}
	return left
}

func TestHotJournalIsRolledBack(t *testing.T) {
	t.Run("first start", func(t *testing.T) {
		s, _ := open(t, killedWhileWriting(t, t.TempDir()))
		s.Count(t.Context(), win(1))
		expectGames(t, s, 1)
	})
	t.Run("first start after a restore", func(t *testing.T) {
		s, _ := open(t, killedWhileWriting(t, backupOf(t, 3)))
		expectGames(t, s, 3)
	})
	t.Run("backup", func(t *testing.T) {
		to := t.TempDir()
		must(t, Backup(t.Context(), killedWhileWriting(t, backupOf(t, 3)), to))
		s, _ := open(t, to)
		expectGames(t, s, 3)
	})
}

func TestChangedFileIsNoticedAndUsed(t *testing.T) {
	backup := func() string { return filepath.Join(backupOf(t, 5), FileName) }
	for name, c := range map[string]struct {
		change func(path string) error
		says   error
		games  int
	}{
		"removed": {os.Remove, errRemoved, 0},
		"removed with its log": {func(path string) error {
			must(t, os.RemoveAll(filepath.Dir(path)))
			return os.Mkdir(filepath.Dir(path), 0o700)
		}, errRemoved, 0},
		"replaced":    {func(path string) error { return os.Rename(backup(), path) }, errReplaced, 5},
		"emptied":     {func(path string) error { return os.Truncate(path, 0) }, errOverwritten, 0},
		"overwritten": {func(path string) error { copyFile(t, backup(), path); return nil }, errOverwritten, 5},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s, log := open(t, dir)
			s.Count(t.Context(), win(1))
			must(t, c.change(s.path))
			s.Count(t.Context(), win(2))
			must(t, s.Retry(t.Context()))
			expectGames(t, s, c.games+1)
			if !strings.Contains(log.String(), "changed while in use") || !strings.Contains(log.String(), c.says.Error()) {
				t.Errorf("the log says %s", log)
			}

			must(t, s.Close())
			must(t, Check(t.Context(), dir))
			s, _ = open(t, dir)
			expectGames(t, s, c.games+1)
		})
	}
}

func TestMovedFileKeepsItsResults(t *testing.T) {
	s, _ := open(t, t.TempDir())
	s.Count(t.Context(), win(1))
	aside := filepath.Join(t.TempDir(), FileName)
	must(t, os.Rename(s.path, aside))
	must(t, s.Retry(t.Context()))
	expectGames(t, s, 0)

	must(t, os.Rename(aside, s.path))
	must(t, s.Retry(t.Context()))
	expectGames(t, s, 1)
}

func TestRemovedFileIsSavedWithItsLastResults(t *testing.T) {
	dir := t.TempDir()
	s, log := open(t, dir)
	s.Count(t.Context(), win(1))
	for _, suffix := range []string{"", logSuffix, indexSuffix} {
		must(t, os.Remove(s.path+suffix))
	}
	must(t, s.Retry(t.Context()))
	must(t, s.Close())
	saved, _ := filepath.Glob(s.path + ".removed-*")
	if len(saved) != 1 || !strings.Contains(log.String(), saved[0]) {
		t.Fatalf("%v is saved; the log says %s", saved, log)
	}
	must(t, os.Rename(saved[0], s.path))
	s, _ = open(t, dir)
	expectGames(t, s, 1)
}

func TestPlainCopyPutOverTheFileIsNoticedAndUsed(t *testing.T) {
	dir, plain := t.TempDir(), filepath.Join(t.TempDir(), FileName)
	s, log := open(t, dir)
	for id := range uint64(3) {
		s.Count(t.Context(), winBy("one", id))
		s.tidy(t.Context())
		if id == 0 {
			copyFile(t, s.path, plain)
		}
	}
	edition := s.file().file.edition.Load()
	must(t, s.Retry(t.Context()))
	s.tidy(t.Context())
	if s.file().file.edition.Load() != edition || log.Len() > 0 {
		t.Errorf("an idle database is written to; the log says %s", log)
	}

	s.Count(t.Context(), winBy("one", 3))
	copyFile(t, plain, s.path)
	s.Count(t.Context(), winBy("one", 4))
	must(t, s.Retry(t.Context()))
	expectListed(t, s, "one", 2)
	must(t, Check(t.Context(), dir))
	if !strings.Contains(log.String(), errOverwritten.Error()) {
		t.Errorf("the log says %s", log)
	}
}

func TestEarlierEditionThatComesByTheLogIsNoCopy(t *testing.T) {
	dir := t.TempDir()
	s, log := open(t, dir)
	s.Count(t.Context(), win(1))
	s.tidy(t.Context())
	exec(t, outsider(t, dir), `PRAGMA user_version = 0`)
	s.tidy(t.Context())
	must(t, s.Retry(t.Context()))
	if log.Len() > 0 {
		t.Errorf("the log says %s", log)
	}
}

func TestBackupPutInPlaceJustBeforeTheStopIsKept(t *testing.T) {
	dir := t.TempDir()
	s, _ := open(t, dir)
	s.Count(t.Context(), win(1))
	copyFile(t, filepath.Join(backupOf(t, 5), FileName), s.path)
	must(t, s.Close())
	s, _ = open(t, dir)
	expectGames(t, s, 5)
}

func TestLastingFailureIsLoggedOnce(t *testing.T) {
	s, log := open(t, t.TempDir())
	must(t, os.WriteFile(s.path, []byte(strings.Repeat("junk", 2000)), 0o600))
	for range 3 {
		if s.Retry(t.Context()) == nil {
			t.Fatal("junk was opened")
		}
	}
	if strings.Count(log.String(), "playing without the database") != 1 {
		t.Errorf("the log says %s", log)
	}
}
