package play

import (
	"hash/crc32"

	"dam/internal/review"
)

const (
	practiceFormat   = 1
	maxPracticeBytes = 280
)

// Practice is a second try at one move of a reviewed game, and the game that follows from it.
type Practice struct {
	*Game
	// Attempt is how the try turned out. It holds for as long as the player's first move stands.
	Attempt review.Attempt
}

// NewPractice starts just before the move that makes a reviewed game so many
// plies long. Practices of the same move have the same seed, and others do not.
func NewPractice(id uint64, reviewed review.Game, ply int) *Practice {
	seed := uint64(ply)<<32 | uint64(crc32.ChecksumIEEE([]byte(reviewed.Link())))
	h := reviewed.History.Slice(0, ply-1)
	return &Practice{Game: NewFrom(id, seed, Settings{Level: reviewed.Level, Side: h.Position().Turn()}, h)}
}

// OwnPlies returns the number of plies played since the game began, by either side.
func (g *Game) OwnPlies() int { return g.history.Len() - g.fixed }

// Encode returns the practice's stored form, shortening its game as [Game.Encode] does.
func (p *Practice) Encode() []byte {
	w := writer{practiceFormat}
	w.count(int(p.Attempt))
	w.bytes(p.Game.Encode(maxPracticeBytes))
	return w
}

// DecodePractice reads what [Practice.Encode] wrote. Its only error is [ErrDamaged].
func DecodePractice(data []byte) (*Practice, error) {
	r := reader{data: data}
	r.require(r.byte() == practiceFormat)
	attempt := review.Attempt(r.count(int(review.Attempts - 1)))
	g, err := DecodeGame(r.bytes())
	if err != nil || r.close() != nil {
		return nil, ErrDamaged
	}
	return &Practice{g, attempt}, nil
}

// Review returns the game as far as it has come, to be reviewed or exported.
func (g *Game) Review() review.Game {
	outcome := map[Result]review.Outcome{Win: review.WonBy(g.Side), Loss: review.WonBy(g.Side.Other()), Draw: review.Drawn}[g.Result()]
	return review.Game{History: g.history, Side: g.Side, Level: g.Level, Outcome: outcome, Given: g.fixed}
}
