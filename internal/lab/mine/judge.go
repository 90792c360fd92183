package mine

import (
	"context"
	"slices"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/game"
)

// Standard is what it takes for a move to be the only one that clearly wins.
type Standard struct {
	// Nodes is the search of that move, and again of all the others together.
	Nodes uint64
	// Wins is the least winning chances after the move, from -1 to 1, and Gap the least lead over any other.
	Wins, Gap float64
}

var (
	// finding is the quick search that every position of a game gets.
	finding = Standard{Nodes: 3_000, Wins: 0.65, Gap: 0.75}
	// sifting turns most of the finds away before they cost more.
	sifting = Standard{Nodes: 8_000, Wins: 0.75, Gap: 0.85}
	// proving asks for more than a puzzle needs, since a deeper search shifts the scores a little.
	proving = Standard{Nodes: 80_000, Wins: 0.75, Gap: 0.85}
	// Checking is lichess's gap, by a search ten times as large as any that a puzzle has had.
	Checking = Standard{Nodes: 10 * proving.Nodes, Wins: 0.5, Gap: 0.7}
)

// longestSolution is in plies.
const longestSolution = 13

// Judge finds and checks solutions with the small nets. It is not safe for concurrent use.
type Judge struct{ searcher *ai.Searcher }

// NewJudge returns a judge that uses all the tables that the library has loaded.
func NewJudge(endings *endgame.Library) Judge {
	return Judge{ai.NewSearcher(eval.NewMemo(eval.SmallNets()), endings)}
}

// Holds reports whether each of the solver's moves that is a choice meets a standard.
func (j Judge) Holds(ctx context.Context, solution *game.History, s Standard) (bool, error) {
	j.searcher.Forget()
	for ply := 0; ply < solution.Len(); ply += 2 {
		h, m := solution.Slice(0, ply), solution.Paths()[ply].Move()
		if len(rivals(h.Position(), m)) == 0 {
			continue
		}
		_, chances, err := j.best(ctx, h, []game.Move{m}, s)
		if err != nil {
			return false, err
		}
		if only, err := j.isOnly(ctx, h, m, chances, s); !only {
			return false, err
		}
	}
	return true, nil
}

// solve returns the line that a quick search finds from a position, or nil if that is no puzzle.
func (j Judge) solve(ctx context.Context, start game.Position) (*game.History, error) {
	for h := game.NewHistory(start); h.Len() < longestSolution && h.Ending() == game.NotEnded; {
		m, chances, err := j.best(ctx, h, finishers(h.Position()), finding)
		if err != nil || h.Len() == 0 && len(rivals(start, m)) == 0 {
			return nil, err
		}
		if only, err := j.isOnly(ctx, h, m, chances, finding); !only {
			return nil, err
		}
		h.PlayMove(m)
		if hasGained(h) {
			return h, nil
		}
		if m, _, err = j.best(ctx, h, nil, finding); err != nil {
			return nil, err
		}
		h.PlayMove(m)
	}
	return nil, nil
}

// isOnly reports whether a move with these chances wins, and its rivals are far behind.
func (j Judge) isOnly(ctx context.Context, h *game.History, m game.Move, chances float64, s Standard) (bool, error) {
	others := rivals(h.Position(), m)
	if chances < s.Wins || len(others) == 0 {
		return chances >= s.Wins, nil
	}
	_, second, err := j.best(ctx, h, others, s)
	return err == nil && chances-second >= s.Gap, err
}

// best returns the best of some moves, or of all, with its chances. Its error can be [coach.ErrTangled].
func (j Judge) best(ctx context.Context, h *game.History, among []game.Move, s Standard) (game.Move, float64, error) {
	req := ai.Request{History: h, Among: among, Style: ai.Style{Endings: endgame.MaxPieces, Nodes: s.Nodes}}
	found, err := j.searcher.AnalyseWith(ctx, req, ai.Limits{})
	if found.CutShort {
		return 0, -1, coach.ErrTangled
	}
	return found.Move, coach.Chances(h.Position().Variant(), found.Score), err
}

// rivals returns the moves that a solver would be refused in place of m.
func rivals(p game.Position, m game.Move) []game.Move {
	return slices.DeleteFunc(p.AppendMoves(nil), func(other game.Move) bool { return other == m || p.Wins(other) })
}

func finishers(p game.Position) []game.Move {
	return slices.DeleteFunc(p.AppendMoves(nil), func(m game.Move) bool { return !p.Wins(m) })
}

// hasGained reports whether a line that ends with the solver's move has won the
// game, or has won material and left the solver ahead with nothing to be taken back.
func hasGained(h *game.History) bool {
	p, tally := h.Position(), coach.TallyOf(h)
	return tally.Result > 0 || tally.Worth(p.Variant()) > 0 && eval.Material(p) < 0 && p.Capturers() == 0
}
