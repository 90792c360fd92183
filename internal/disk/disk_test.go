package disk

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyReplaceWritesOverAFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	for _, step := range []struct {
		write         func(string, ...[]byte) error
		content, want string
	}{{Create, "first", "first"}, {Create, "second", "first"}, {Replace, "third", "third"}} {
		if err := step.write(path, []byte(step.content)); err != nil {
			t.Fatal(err)
		}
		got, err := os.ReadFile(path)
		files, _ := os.ReadDir(dir)
		if string(got) != step.want || len(files) != 1 {
			t.Errorf("after writing %s the file has %q, and the folder %v; error %v", step.content, got, files, err)
		}
	}
}
