package lesson

import (
	"context"

	"dam/internal/ai"
	"dam/internal/coach"
	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/opponent"
)

// shownDefence is the plies that show how a win has slipped away.
const shownDefence = 3

// ending is played out against the tables' longest defence. Every move that keeps the win is right.
type ending struct {
	start  game.Position
	engine opponent.Engine
}

func (e ending) Start() game.Position { return e.start }

func (e ending) Judge(ctx context.Context, h *game.History, m game.Move) (drill.Verdict, error) {
	if h.Position().Wins(m) {
		return drill.Verdict{Phase: drill.Solved}, nil
	}
	line, first, err := e.playOut(ctx, h, []game.Move{m}, 1+shownDefence)
	switch {
	case err != nil:
		return drill.Verdict{}, err
	case first.Score.IsWin():
		return drill.Verdict{Then: line[1:2]}, nil
	case first.Score.IsLoss():
		return drill.Verdict{Phase: drill.Wrong, Then: line[1:], Reason: coach.Reason{Motif: coach.LosesGame}}, nil
	case len(line) > 1 && line[1].IsCapture():
		return drill.Verdict{Phase: drill.Wrong, Then: line[1:], Reason: coach.Reason{Motif: coach.LosesPieces, Lost: line[1].Captured().Count()}}, nil
	default:
		return drill.Verdict{Phase: drill.Wrong, Then: line[1:]}, nil
	}
}

func (e ending) Solution(ctx context.Context, h *game.History) ([]game.Move, error) {
	line, _, err := e.playOut(ctx, h, nil, 4*game.QuietLimit)
	return line, err
}

// playOut returns the tables' play for both sides, which begins with one of some moves, and what they say of that move.
// Until the tables are built, the engine counts as busy.
func (e ending) playOut(ctx context.Context, h *game.History, among []game.Move, plies int) (line []game.Move, first ai.Result, _ error) {
	_, err := e.engine.Glance(ctx, func(s *ai.Searcher, _ ai.Limits) error {
		for h = h.Slice(0, h.Len()); len(line) < plies && h.Ending() == game.NotEnded; among = nil {
			found, err := s.Analyse(ctx, h, among, ai.Limits{Depth: 1}) // the search only breaks ties
			switch {
			case err != nil:
				return err
			case !found.Exact:
				return opponent.ErrBusy
			case line == nil:
				first = found
			}
			line = append(line, found.Move)
			h.PlayMove(found.Move)
		}
		return nil
	})
	return line, first, err
}
