package ai

import (
	"cmp"
	"context"
	"slices"

	"dam/internal/ai/endgame"
	"dam/internal/game"
)

// tableLine is the plies of a won or lost ending that a [Candidate] shows.
const tableLine = 8

// Ranking is the best moves of a position, the best first. In a tangle of captures it may have none.
type Ranking struct {
	Candidates []Candidate
	// Depth is how far they were all searched.
	Depth int
	// Exact says that the scores come from the ending tables.
	Exact bool
}

// Candidate is a move with what is expected to follow.
type Candidate struct {
	Line  []game.Move
	Score Score
	// Plies is how long the game lasts with best play, this move included. It is 0 unless the tables know.
	Plies int
}

// IsSettled reports whether more searching would change nothing.
func (r Ranking) IsSettled() bool {
	return r.Exact || !slices.ContainsFunc(r.Candidates, func(c Candidate) bool { return !c.Score.IsDecided() })
}

// Rank finds the best few moves in the last position of h, with all the ending tables that there are.
func (s *Searcher) Rank(ctx context.Context, h *game.History, few int, limits Limits) (r Ranking, err error) {
	moves, err := s.begin(ctx, Request{History: h, Style: Style{Endings: endgame.MaxPieces}}, limits)
	if err != nil {
		return r, err
	}
	few = min(few, len(moves))
	if s.endingTable.Covers(h.Position()) {
		if !h.HasRepeated() {
			return Ranking{Candidates: rankByTable(s.endingTable, h, moves, few), Exact: true}, nil
		}
		s.endingTable = nil // the table does not know which positions would draw by repetition
	}
	for depth := MinSelectiveDepth; depth <= cmp.Or(limits.Depth, maxDepth); depth++ {
		candidates := s.rankTo(depth, h.Position(), moves, few, limits)
		if candidates == nil {
			break
		}
		r = (Ranking{Candidates: candidates, Depth: depth})
		if r.IsSettled() || limits.spent(s.nodes) {
			break
		}
	}
	return r, ctx.Err()
}

// rankTo returns nil if the limits end it before all have reached the depth.
func (s *Searcher) rankTo(depth int, p game.Position, moves []game.Move, few int, limits Limits) (candidates []Candidate) {
	for i := range few {
		s.proceed(limits)
		found := s.searchSelectively(p, moves[i:], depth) // which puts its best move first
		if found.CutShort || found.Depth < depth && !found.Score.IsDecided() {
			return nil
		}
		candidates = append(candidates, Candidate{Line: found.Line, Score: found.Score})
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

func rankByTable(table *endgame.Table, h *game.History, moves []game.Move, few int) (candidates []Candidate) {
	for _, m := range sortedByTable(table, h, moves)[:few] {
		reply := forecastAfter(table, h, m)
		c := Candidate{Line: []game.Move{m}, Score: -tableScore(reply.Outcome.Verdict(), 1)}
		if c.Score.IsDecided() {
			c.Line = followTable(table, h, m)
		}
		if plies, known := reply.Length(); known {
			c.Plies = plies + 1
		}
		candidates = append(candidates, c)
	}
	return candidates
}

// followTable returns a move and the best play after it.
func followTable(table *endgame.Table, h *game.History, m game.Move) []game.Move {
	line := []game.Move{m}
	for h = h.After(h.Position().PathOf(m)); len(line) < tableLine && h.Ending() == game.NotEnded; h.PlayMove(m) {
		m = sortedByTable(table, h, h.Position().AppendMoves(nil))[0]
		line = append(line, m)
	}
	return line
}

func sortedByTable(table *endgame.Table, h *game.History, moves []game.Move) []game.Move {
	merits := map[game.Move]int{}
	for _, m := range moves {
		merits[m] = meritOf(forecastAfter(table, h, m))
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(merits[b], merits[a]) })
	return moves
}
