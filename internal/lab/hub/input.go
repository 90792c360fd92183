package hub

import (
	"bufio"
	"io"
	"sync"
	"sync/atomic"
)

// input reads commands ahead of the engine, without bound, so that their end is
// seen even while an earlier one waits for a search.
type input struct {
	ended atomic.Bool

	changed *sync.Cond // its lock guards the rest
	queue   []message
	err     error
}

// readInput reads in the background until "quit" or the end of r.
func readInput(r io.Reader) *input {
	in := &input{changed: sync.NewCond(new(sync.Mutex))}
	go func() {
		lines := bufio.NewScanner(r)
		for lines.Scan() {
			m := parseMessage(lines.Text())
			if m.command == "quit" {
				break
			}
			in.update(func() { in.queue = append(in.queue, m) })
		}
		in.update(func() {
			in.err = lines.Err()
			in.ended.Store(true)
		})
	}()
	return in
}

func (in *input) update(change func()) {
	in.changed.L.Lock()
	defer in.changed.L.Unlock()
	change()
	in.changed.Signal()
}

// next waits for a command, and reports false after the last.
func (in *input) next() (m message, ok bool) {
	in.changed.L.Lock()
	defer in.changed.L.Unlock()
	for len(in.queue) == 0 {
		if in.ended.Load() {
			return message{}, false
		}
		in.changed.Wait()
	}
	m, in.queue = in.queue[0], in.queue[1:]
	return m, true
}
