package endgame

import (
	"context"
	"math"

	"dam/internal/game"
)

// pauseEvery is the number of positions between calls of pause: under a millisecond.
const pauseEvery = 4096

// solver finds the entries of one block after another.
//
// It finds every length with no room, then with one ply of room, and so on to
// the whole 25-move count. A capture or a man's move leaves the block for a
// length that is known. A king's move leads to the length with one ply less of
// room, so each round need only look behind what the last one changed.
type solver struct {
	block
	outside func(game.Position) length
	pause   func()
	ticks   int

	lengths []length // with the room of the last round
	states  []state
	// changed has the nodes that the last round changed, and changing those of this one.
	changed, changing []change

	moves         game.MoveBuffer
	before, after []node
}

// state is what the solver knows of a node besides its length.
type state struct {
	next length // with the room of this round
	// open counts the moves that are not known to lose, unless it is fixed or void.
	open uint8
	// exit is the longest loss by a move that leaves the block.
	exit length
	// first and last are the rooms at which the length changed.
	first, last uint8
}

const (
	fixed = math.MaxUint8 - 1 // no king's move is legal
	void  = math.MaxUint8     // two pieces share a square
)

// change is a node and the length that it had, in one word: a round can change
// millions. The largest block, of three kings against two, needs 23 bits.
type change uint32

func newChange(n node, was length) change { return change(n<<8 | node(was)) }

func (c change) node() node  { return node(c >> 8) }
func (c change) was() length { return length(c) }

func newSolver(v game.Variant, m material, outside func(game.Position) length, pause func()) *solver {
	b := newBlock(v, m)
	return &solver{block: b, outside: outside, pause: pause, states: make([]state, 2*b.half)}
}

func (s *solver) tick() {
	s.ticks++
	if s.ticks%pauseEvery == 0 {
		s.pause()
	}
}

// solve fills in the lengths of the block with these men. They must be zero.
func (s *solver) solve(ctx context.Context, lightMen, darkMen game.Bitboard, lengths []length) error {
	s.men, s.lengths = [...]game.Bitboard{lightMen, darkMen}, lengths
	s.changed = s.changed[:0]
	s.beginAll()
	for room := uint8(1); room <= game.QuietLimit && len(s.changed)+len(s.changing) > 0 && ctx.Err() == nil; room++ {
		for _, c := range s.changed {
			s.spread(c)
		}
		s.commit(room)
	}
	return ctx.Err()
}

func (s *solver) beginAll() {
	men, n := s.men[game.Light]|s.men[game.Dark], node(0)
	clash := s.men[game.Light] & s.men[game.Dark]
	for _, turn := range game.Sides {
		for _, light := range s.kings[game.Light] {
			for _, dark := range s.kings[game.Dark] {
				if clash|light&dark|men&(light|dark) == 0 {
					s.begin(n, s.position(turn, light, dark))
				} else {
					s.states[n] = state{open: void}
				}
				n++
			}
		}
	}
}

// begin judges a position by the moves that leave its block, and counts the others as open.
func (s *solver) begin(n node, p game.Position) {
	s.tick()
	moves := p.AppendMoves(s.moves[:0])
	if len(moves) == 0 { // the only result that needs no room
		s.lengths[n], s.states[n] = over, state{next: over, open: fixed}
		s.changed = append(s.changed, newChange(n, endless))
		return
	}
	var st state
	var quiet, safe uint8
	for _, m := range moves {
		if p.IsQuiet(m) {
			quiet++
			continue
		}
		switch after := s.outside(p.Play(m)); {
		case isLost(after):
			st.next, safe = shorter(st.next, after+1), 1
		case after == endless:
			safe = 1
		default:
			st.exit = max(st.exit, after+1)
		}
	}
	st.open = quiet + safe
	if st.open == 0 {
		st.next = st.exit
	}
	if quiet == 0 {
		st.open = fixed
	}
	s.states[n] = st
	if st.next != endless {
		s.changing = append(s.changing, newChange(n, endless))
	}
}

// shorter returns the shorter of two lengths. Subtracting one wraps endless, which is 0, round to the longest.
func shorter(a, b length) length { return min(a-1, b-1) + 1 }

// spread passes a change on to the nodes that reach it by a king's move.
func (s *solver) spread(c change) {
	s.tick()
	now := s.lengths[c.node()]
	s.before = s.appendBefore(s.before[:0], c.node())
	for _, n := range s.before {
		switch st := &s.states[n]; {
		case st.open == fixed:
		case isLost(now):
			s.propose(n, shorter(st.next, now+1))
		case c.was() == endless:
			st.open--
			if st.open == 0 {
				s.propose(n, s.longestDefence(n))
			}
		case st.next == c.was()+1: // this may have been the best defence
			s.propose(n, s.longestDefence(n))
		}
	}
}

// longestDefence returns the length of a node whose moves all lose.
func (s *solver) longestDefence(n node) length {
	longest := s.states[n].exit
	s.after = s.appendAfter(s.after[:0], n)
	for _, next := range s.after {
		longest = max(longest, s.lengths[next]+1)
	}
	return longest
}

func (s *solver) propose(n node, l length) {
	st := &s.states[n]
	if l != st.next && st.next == s.lengths[n] {
		s.changing = append(s.changing, newChange(n, st.next))
	}
	st.next = l
}

// commit ends a round. Until then the round reads only the lengths of the one before.
func (s *solver) commit(room uint8) {
	for _, c := range s.changing {
		st := &s.states[c.node()]
		if st.next == math.MaxUint8 {
			panic("endgame: a game is too long for its byte")
		}
		if c.was() == endless {
			st.first = room
		}
		s.lengths[c.node()], st.last = st.next, room
	}
	s.changed, s.changing = s.changing, s.changed[:0]
}

// encode adds the entries of the block that was solved last.
func (s *solver) encode(out *encoder) {
	for n, st := range s.states {
		s.tick()
		if st.open == void {
			out.skip()
		} else {
			out.add(entry{lengthPlane: s.lengths[n], distancePlane: st.first, detourPlane: st.last - st.first})
		}
	}
}
