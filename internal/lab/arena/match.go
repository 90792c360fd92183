package arena

import (
	"context"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"dam/internal/game"
)

// Match is a series of games between two players. Each opening is played twice,
// with the colours swapped, and every game to its end by the rules.
type Match struct {
	// Boards has a pair of players for each game that is played at one time.
	Boards   [][2]Player
	Openings []*game.History
	Games    int
	// Skip is the games that an earlier run of the same match has played.
	Skip      int
	ThinkTime time.Duration
	// Progress is called after each game, never by two games at once.
	Progress func(Standing)
}

// Standing is a match's result so far, for the first player.
type Standing struct {
	Wins, Draws, Losses int
	Efforts             [2]Effort
}

// Play plays the match.
func (m Match) Play(ctx context.Context) (Standing, error) {
	var (
		mu       sync.Mutex
		standing Standing
		begun    atomic.Int64
	)
	begun.Store(int64(m.Skip))
	boards, ctx := errgroup.WithContext(ctx)
	for _, players := range m.Boards {
		boards.Go(func() error {
			for n := int(begun.Add(1)) - 1; n < m.Games; n = int(begun.Add(1)) - 1 {
				one, err := m.playGame(ctx, players, m.Openings[n/2%len(m.Openings)], game.Side(n%2))
				if err != nil {
					return fmt.Errorf("game %d: %w", n+1, err)
				}
				mu.Lock()
				standing.add(one)
				m.Progress(standing)
				mu.Unlock()
			}
			return nil
		})
	}
	err := boards.Wait()
	return standing, err
}

// playGame plays one game, in which the first player has the given side.
func (m Match) playGame(ctx context.Context, players [2]Player, opening *game.History, side game.Side) (s Standing, err error) {
	for _, p := range players {
		if err := p.NewGame(); err != nil {
			return s, err
		}
	}
	h := opening.Slice(0, opening.Len())
	for h.Ending() == game.NotEnded {
		i := h.Position().Turn() ^ side
		result, err := s.Efforts[i].Measure(ctx, players[i], h, m.ThinkTime)
		if err != nil {
			return s, err
		}
		h.PlayMove(result.Move)
	}
	switch {
	case h.Ending().IsDraw():
		s.Draws++
	case h.Position().Turn() == side:
		s.Losses++
	default:
		s.Wins++
	}
	return s, ctx.Err()
}

func (s *Standing) add(other Standing) {
	s.Wins, s.Draws, s.Losses = s.Wins+other.Wins, s.Draws+other.Draws, s.Losses+other.Losses
	for i := range s.Efforts {
		s.Efforts[i].Add(other.Efforts[i])
	}
}

// Games returns the number of games played.
func (s Standing) Games() int { return s.Wins + s.Draws + s.Losses }

// Score returns the share of the points, where a draw gives half.
func (s Standing) Score() float64 { return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games()) }

// Elo returns the difference in rating that the score implies, and the half
// width of its 95% interval. With no points lost or none won, they are not finite.
func (s Standing) Elo() (elo, margin float64) {
	score, games := s.Score(), float64(s.Games())
	variance := (float64(s.Wins)+float64(s.Draws)/4)/games - score*score
	slope := 400 / math.Ln10 / (score * (1 - score))
	return 400 * math.Log10(score/(1-score)), 1.96 * math.Sqrt(variance/games) * slope
}

func (s Standing) String() string {
	text := fmt.Sprintf("%d wins, %d draws, %d losses: %.1f%%", s.Wins, s.Draws, s.Losses, 100*s.Score())
	if elo, margin := s.Elo(); !math.IsInf(elo, 0) {
		return fmt.Sprintf("%s, Elo %+.0f ± %.0f", text, elo, margin)
	}
	return text + ", too one-sided for an Elo figure"
}
