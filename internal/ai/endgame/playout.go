package endgame

import (
	"math"
	"slices"

	"dam/internal/game"
)

const (
	// unlimited is more plies than any game lasts.
	unlimited = math.MaxInt32
	// usualDetour is the most plies that avoiding a repetition usually adds. A search with a limit on the plies
	// is much cheaper, so only beyond this does PlayOut search without one, to see if there is a win at all.
	usualDetour = 8
)

// PlayOut returns the result for the side to move in the last position of h, which the table must cover.
// Unless it is a draw, it also returns up to most moves of best play: the winner hurries and the loser holds out.
// Unlike [Table.Forecast] it takes repetition into account, which costs a search if a position has stood twice.
func (t *Table) PlayOut(h *game.History, most int) (Verdict, []game.Move) {
	verdict := t.Forecast(h).Outcome.Verdict()
	if verdict == Drawn {
		return Drawn, nil
	}
	s, at := newWinSearch(t, h), searchState{h.Position(), h.Quiet(), verdict == Won}
	left := s.entry(at.Position).plies()
	for detour := 0; !s.wins(at, left); detour, left = detour+2, left+2 {
		if detour == usualDetour && !s.wins(at, unlimited) {
			return Drawn, nil
		}
	}

	var line []game.Move
	for ; left > 0 && len(line) < most; left-- {
		moves := at.AppendMoves(nil)
		m := moves[slices.IndexFunc(moves, func(m game.Move) bool {
			if at.winnerMoves {
				return s.winsAfter(at, m, left)
			}
			return !s.winsAfter(at, m, left-2)
		})]
		line, at = append(line, m), at.after(m)
	}
	return verdict, line
}

// searchState is a position, the quiet plies that led to it, and whether it is the turn of the side that may win.
type searchState struct {
	game.Position
	quiet       int
	winnerMoves bool
}

func (s searchState) after(m game.Move) searchState {
	next := searchState{Position: s.Play(m), winnerMoves: !s.winnerMoves}
	if s.IsQuiet(m) {
		next.quiet = s.quiet + 1
	}
	return next
}

// winSearch looks for a win that keeps clear of the positions that have stood twice. The quickest
// such win comes to no position twice, so those that have stood once are never in its way.
type winSearch struct {
	table *Table
	twice map[game.Position]bool
	// clear is the least length among those. No win that is as quick can pass through one.
	clear     int
	entries   map[game.Position]entry
	won, held map[game.Position]budget
}

// budget is what a search of a position had to spend: the plies to the end, and those left of the 25-move count.
type budget struct{ plies, room int }

func (b budget) covers(other budget) bool { return b.plies >= other.plies && b.room >= other.room }

func newWinSearch(t *Table, h *game.History) winSearch {
	s := winSearch{
		table: t, twice: map[game.Position]bool{}, clear: unlimited,
		entries: map[game.Position]entry{}, won: map[game.Position]budget{}, held: map[game.Position]budget{},
	}
	for ply := h.Len() - h.Quiet(); ply <= h.Len(); ply++ {
		if h.Slice(0, ply).Occurrences() > 1 {
			p := h.At(ply)
			s.twice[p], s.clear = true, min(s.clear, s.entry(p).plies())
		}
	}
	return s
}

// entry unpacks each entry only once, and none of a draw.
func (s winSearch) entry(p game.Position) entry {
	e, found := s.entries[p]
	if !found && s.table.Verdict(p, 0) != Drawn {
		e = s.table.entry(p)
		s.entries[p] = e
	}
	return e
}

// wins reports whether the game is won within so many plies, whatever the loser does.
func (s winSearch) wins(at searchState, plies int) bool {
	e, has := s.entry(at.Position), budget{plies, game.QuietLimit - at.quiet}
	switch outcome := e.outcome(at.quiet); {
	case outcome == Draw, outcome.IsWin() != at.winnerMoves, e.plies() > plies:
		return false
	case (at.quiet == 0 || e.plies() <= s.clear) && e.lengthHolds(at.quiet):
		return true
	}
	if enough, found := s.won[at.Position]; found && has.covers(enough) {
		return true
	}
	if tooLittle, found := s.held[at.Position]; found && tooLittle.covers(has) {
		return false
	}

	// The winner needs one move that wins, and the loser one that does not.
	isFound := slices.ContainsFunc(s.likeliestFirst(at), func(m game.Move) bool { return s.winsAfter(at, m, plies) == at.winnerMoves })
	if isFound != at.winnerMoves {
		s.held[at.Position] = has
		return false
	}
	s.won[at.Position] = has
	return true
}

// winsAfter is like wins, for a move that is the first of the plies.
func (s winSearch) winsAfter(at searchState, m game.Move, plies int) bool {
	next := at.after(m)
	return !s.twice[next.Position] && s.wins(next, plies-1)
}

// likeliestFirst orders the moves by the length of the game after them: the winner's shortest first, and the loser's longest.
func (s winSearch) likeliestFirst(at searchState) []game.Move {
	moves := at.AppendMoves(nil)
	length := func(m game.Move) int {
		if p := at.Play(m); !s.twice[p] {
			return s.entry(p).plies()
		}
		return unlimited
	}
	slices.SortFunc(moves, func(a, b game.Move) int { return length(a) - length(b) })
	if !at.winnerMoves {
		slices.Reverse(moves)
	}
	return moves
}
