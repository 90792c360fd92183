package endgame

import "dam/internal/game"

// block is the positions of one material that have the same men, and the king's
// moves between them. A node is a position's index within its block.
type block struct {
	variant game.Variant
	men     [len(game.Sides)]game.Bitboard
	kings   [len(game.Sides)][]game.Bitboard // the sets, by rank
	strides [len(game.Sides)]uint32          // what a rank adds to a node
	half    uint32                           // the nodes with one side to move
}

type node = uint32

func newBlock(v game.Variant, m material) block {
	light, dark := kingSets.sets(m.light.kings), kingSets.sets(m.dark.kings)
	return block{
		variant: v,
		kings:   [...][]game.Bitboard{light, dark},
		strides: [...]uint32{uint32(len(dark)), 1},
		half:    uint32(len(light) * len(dark)),
	}
}

// digits returns the side to move and the ranks of both sides' kings.
func (b *block) digits(n node) (turn game.Side, ranks [len(game.Sides)]uint32) {
	if n >= b.half {
		turn, n = game.Dark, n-b.half
	}
	return turn, [...]uint32{n / b.strides[game.Light], n % b.strides[game.Light]}
}

func (b *block) position(turn game.Side, lightKings, darkKings game.Bitboard) game.Position {
	return game.NewPosition(b.variant, turn, b.men[game.Light]|lightKings, b.men[game.Dark]|darkKings, lightKings|darkKings)
}

// appendAfter appends the nodes that a king's move leads to from n, and
// appendBefore those from which one leads to n. Both ignore that a capture may
// be compulsory instead.
func (b *block) appendAfter(dst []node, n node) []node  { return b.appendNeighbours(dst, n, 0) }
func (b *block) appendBefore(dst []node, n node) []node { return b.appendNeighbours(dst, n, 1) }

// appendNeighbours moves the kings of the side that was to move so many plies
// ago. A king's move can be made backwards, so that serves both ways.
func (b *block) appendNeighbours(dst []node, n node, ago game.Side) []node {
	turn, ranks := b.digits(n)
	p := b.position(turn, b.kings[game.Light][ranks[game.Light]], b.kings[game.Dark][ranks[game.Dark]])
	mover := (turn ^ ago) & 1
	kings, stride := b.kings[mover][ranks[mover]], b.strides[mover]
	base := uint32(turn.Other())*b.half + ranks[mover^1]*b.strides[mover^1]
	for left := kings; left != 0; left &= left - 1 {
		staying := kings &^ (left & -left)
		for to := p.KingReach(left.First()); to != 0; to &= to - 1 {
			dst = append(dst, base+uint32(kingSets.rank(staying|to&-to))*stride)
		}
	}
	return dst
}
