package game_test

import (
	"maps"

	"dam/internal/game"
)

// This file is the rules once more, written for clarity on an 8x8 grid, with no
// bit tricks in common with the real generator.

type cell struct{ file, rank int }

func (c cell) plus(d cell) cell { return cell{c.file + d.file, c.rank + d.rank} }
func (c cell) onBoard() bool    { return c.file >= 0 && c.file < 8 && c.rank >= 0 && c.rank < 8 }
func (c cell) String() string   { return string(rune('a'+c.file)) + string(rune('1'+c.rank)) }

type piece struct {
	side game.Side
	king bool
}

// plainMover is one piece lifted from the board.
type plainMover struct {
	piece
	variant game.Variant
	board   map[cell]piece
	found   map[string]game.Position
}

// plainPaths returns each legal path with the position it leads to.
func plainPaths(p game.Position) map[string]game.Position {
	board := map[cell]piece{}
	for _, side := range game.Sides {
		for s := range p.Pieces(side).All {
			board[cell{s.File(), s.Rank()}] = piece{side, p.Kings().Has(s)}
		}
	}
	captures, steps := map[string]game.Position{}, map[string]game.Position{}
	for from, pc := range board {
		if pc.side == p.Turn() {
			rest := maps.Clone(board)
			delete(rest, from)
			plainMover{pc, p.Variant(), rest, captures}.jump(from.String(), from, nil)
			plainMover{pc, p.Variant(), rest, steps}.step(from)
		}
	}
	if len(captures) > 0 {
		return captures
	}
	return steps
}

var plainDiagonals = []cell{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

func (m plainMover) isForward(d cell) bool { return (d.rank > 0) == (m.side == game.Light) }
func (m plainMover) flies() bool           { return m.king && m.variant.Rules().KingsFly }

// run lists the free cells that the piece can reach from c along d.
func (m plainMover) run(c, d cell) []cell {
	var cells []cell
	for c = c.plus(d); c.onBoard() && (m.flies() || len(cells) == 0); c = c.plus(d) {
		if _, taken := m.board[c]; taken {
			break
		}
		cells = append(cells, c)
	}
	return cells
}

func (m plainMover) step(from cell) {
	for _, d := range plainDiagonals {
		if m.king || m.isForward(d) {
			for _, to := range m.run(from, d) {
				m.finish(from.String()+"-"+to.String(), to, nil)
			}
		}
	}
}

func (m plainMover) jump(path string, at cell, jumped map[cell]bool) {
	wentOn := false
	for _, d := range plainDiagonals {
		if !m.variant.Rules().MenCaptureBackwards && !m.king && !m.isForward(d) {
			continue
		}
		victim := at.plus(d)
		if approach := m.run(at, d); m.flies() && len(approach) > 0 {
			victim = approach[len(approach)-1].plus(d)
		}
		if pc, ok := m.board[victim]; !ok || pc.side == m.side || jumped[victim] {
			continue
		}
		for _, to := range m.run(victim, d) {
			wentOn = true
			more := map[cell]bool{victim: true}
			maps.Copy(more, jumped)
			m.jump(path+"x"+to.String(), to, more)
		}
	}
	if !wentOn && len(jumped) > 0 {
		m.finish(path, at, jumped)
	}
}

func (m plainMover) finish(path string, at cell, jumped map[cell]bool) {
	after := maps.Clone(m.board)
	farRank := map[game.Side]int{game.Light: 7, game.Dark: 0}[m.side]
	after[at] = piece{m.side, m.king || at.rank == farRank}

	var pieces [2]game.Bitboard
	var kings game.Bitboard
	for c, pc := range after {
		if !jumped[c] {
			s, _ := game.SquareAt(c.file, c.rank)
			pieces[pc.side] |= s.Bit()
			if pc.king {
				kings |= s.Bit()
			}
		}
	}
	m.found[path] = game.NewPosition(m.variant, m.side.Other(), pieces[game.Light], pieces[game.Dark], kings)
}
