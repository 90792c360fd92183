package learn

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"

	"dam/internal/ai/eval"
	"dam/internal/disk"
	"dam/internal/lab/arena"
)

// Folder is the path of a directory that holds one training's games and nets.
type Folder string

func netName(round int) string          { return fmt.Sprintf("round-%02d.net", round) }
func batchName(round, batch int) string { return fmt.Sprintf("round-%02d-%04d.games", round, batch) }

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

func (f Folder) has(name string) bool {
	_, err := os.Stat(f.path(name))
	return err == nil
}

// write gives a file its name only once it is whole, so that a training can be stopped at any time.
func (f Folder) write(name string, data []byte) error {
	if err := disk.MakeFolder(string(f)); err != nil {
		return err
	}
	return disk.Replace(f.path(name), data)
}

func (f Folder) read(name string, decode func([]byte) error) error {
	data, err := os.ReadFile(f.path(name))
	if err != nil {
		return err
	}
	if err := decode(data); err != nil {
		return fmt.Errorf("%s is damaged; remove it to have it made again: %w", f.path(name), err)
	}
	return nil
}

func (f Folder) writeNet(name string, n *eval.Net) error {
	data, err := n.MarshalBinary()
	if err != nil {
		return err
	}
	return f.write(name, data)
}

func (f Folder) readNet(name string, s eval.Shape) (*eval.Net, error) {
	n := eval.NewNet(s)
	return n, f.read(name, n.UnmarshalBinary)
}

func (f Folder) writeGames(name string, games []arena.Game) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(games); err != nil {
		return err
	}
	return f.write(name, data.Bytes())
}

func (f Folder) readGames(name string) (games []arena.Game, err error) {
	err = f.read(name, func(data []byte) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(&games) })
	return games, err
}
