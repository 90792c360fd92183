package endgame

import (
	"bytes"
	"context"

	"dam/internal/game"
)

// pauseEvery is the number of positions between calls of pause: about a millisecond.
const pauseEvery = 4096

// Build computes the table of up to the given number of pieces. It calls pause
// often, which may block to let other work go first.
//
// A capture lowers the number of pieces, and a man's move the rows that the men
// have to go. So positions are solved in stages by those two numbers, and only
// king's moves stay inside a stage. There, outcomes spread backwards from the
// positions that other moves decide, one ply at a time, up to the 25-move limit.
func Build(ctx context.Context, v game.Variant, pieces int, pause func()) (*Table, error) {
	b := builder{Table: &Table{v, pieces, make([]byte, starts[pieces+1])}}
	b.tick = func() {
		if b.ticks++; b.ticks%pauseEvery == 0 {
			pause()
		}
	}
	for n := range pieces + 1 {
		b.first, b.count, b.layouts = starts[n], n, layouts(n)
		b.open = make([]uint8, starts[n+1]-starts[n])
		stages := b.stages()
		for stage := range byte(7*n + 1) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			b.solve(stages, stage)
		}
	}
	return b.Table, nil
}

// builder works on the positions with one number of pieces, by their offsets from the first.
type builder struct {
	*Table
	first, count int
	layouts      []game.Bitboard
	// open counts a position's moves that are not known to lose. It is 0 once the outcome is known.
	open []uint8
	// decided lists the stage's won and lost positions, by their distance.
	decided [game.QuietLimit + 1][]int32

	moves game.MoveBuffer
	tick  func()
	ticks int
}

func (b *builder) position(offset int) game.Position {
	return place(b.variant, b.layouts[offset>>(bitsPerPiece*b.count)], offset)
}

// stages returns, for each position, the rows that its men have to go.
func (b *builder) stages() []byte {
	const impossible = 255
	stages := make([]byte, len(b.open))
	for offset := range stages {
		b.tick()
		p := b.position(offset)
		light, dark := p.Own()&^p.Kings(), p.Other()&^p.Kings()
		for s := range light.All {
			stages[offset] += byte(7 - s.Rank())
		}
		for s := range dark.All {
			stages[offset] += byte(s.Rank())
		}
		if light&game.Light.CrownRow()|dark&game.Dark.CrownRow() != 0 {
			stages[offset] = impossible
		}
	}
	return stages
}

func (b *builder) solve(stages []byte, stage byte) {
	for offset := 0; ; offset++ {
		skip := bytes.IndexByte(stages[offset:], stage)
		if skip < 0 {
			break
		}
		offset += skip
		b.begin(offset)
	}
	for distance := range b.decided {
		if distance < game.QuietLimit {
			for _, offset := range b.decided[distance] {
				b.spread(int(offset))
			}
		}
		b.decided[distance] = b.decided[distance][:0]
	}
}

// begin judges a position by the moves that leave its stage, and counts the others as open.
func (b *builder) begin(offset int) {
	b.tick()
	p := b.position(offset)
	moves := p.AppendMoves(b.moves[:0])
	var open uint8
	for _, m := range moves {
		if p.IsQuiet(m) {
			open++
			continue
		}
		switch after := b.at(p.Play(m)); {
		case after.IsLoss():
			b.decide(offset, winIn(1))
			return
		case after == Draw:
			open++ // and stays so
		}
	}
	if b.open[offset] = open; open == 0 {
		b.decide(offset, lossIn(min(len(moves), 1)))
	}
}

// spread passes a position's outcome to those that reach it by a king's move.
// Where a capture would have been compulsory instead, that move is not legal.
func (b *builder) spread(offset int) {
	b.tick()
	outcome, mover := Outcome(b.outcomes[b.first+offset]), b.position(offset).Pass()
	for king := range (mover.Own() & mover.Kings()).All {
		for from := range mover.KingReach(king).All {
			before := mover.Play(game.NewMove(king, from, 0)).Pass()
			if before.Capturers() != 0 {
				continue
			}
			switch earlier := indexOf(before) - b.first; {
			case b.open[earlier] == 0:
			case outcome.IsLoss():
				b.decide(earlier, winIn(outcome.Distance()+1))
			case b.open[earlier] == 1:
				b.decide(earlier, lossIn(outcome.Distance()+1))
			default:
				b.open[earlier]--
			}
		}
	}
}

func (b *builder) decide(offset int, o Outcome) {
	b.outcomes[b.first+offset], b.open[offset] = byte(o), 0
	b.decided[o.Distance()] = append(b.decided[o.Distance()], int32(offset))
}
