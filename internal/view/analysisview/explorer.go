package analysisview

import (
	"math"
	"slices"

	"dam/internal/ai/book"
	"dam/internal/ai/opening"
	"dam/internal/explorer"
	"dam/internal/i18n"
	"dam/internal/pdn"
	"dam/internal/player"
	"dam/internal/view"
)

// Explorer is the opening book on the analysis board. It is empty under rules that have none.
type Explorer struct {
	// Switch opens or closes it.
	Switch view.Link
	IsOpen bool
	// Moves has the best first. It is nil outside the book.
	Moves []BookMove
	// Note says what the verdicts and the results are, or why there are no moves.
	Note string
}

// BookMove is a move in a position of the book. Opening is the name that it brings, if any.
type BookMove struct {
	LineMove
	Verdict          explorer.Verdict
	Opening, Results string
}

// newExplorer is given the number of the node that the board shows.
func newExplorer(words *i18n.Words, s Scene, node int) (e Explorer) {
	b := book.Of(s.At.Position.Variant())
	if b.IsEmpty() {
		return e
	}
	switched := s
	switched.ShowsBook = !s.ShowsBook
	e.IsOpen, e.Switch = s.ShowsBook, view.Link{URL: switched.step(node), Text: words.T("explorer.hide")}
	switch {
	case !e.IsOpen:
		e.Switch.Text = words.T("explorer.show")
	case s.Book != nil:
		e.Moves, e.Note = bookMoves(words, s), words.T("explorer.estimate")+" "+aboutResults(words, s)
	case s.At.Parent != nil && b.Has(s.At.Parent.Position):
		e.Note = words.T("explorer.ends")
	default:
		e.Note = words.T("explorer.outside")
	}
	return e
}

func bookMoves(words *i18n.Words, s Scene) (moves []BookMove) {
	h := s.At.History()
	reached := opening.NameOf(h)
	for _, m := range s.Book {
		path := h.Position().PathOf(m.Move)
		move := BookMove{LineMove: LineMove{pdn.Notation(h.Position(), m.Move), path.String()}, Verdict: m.Verdict}
		if name := opening.NameOf(h.After(path)); name != reached {
			move.Opening = name
		}
		if m.Results.Games() > 0 {
			move.Results = sayResults(words, m.Results)
		}
		moves = append(moves, move)
	}
	return moves
}

func aboutResults(words *i18n.Words, s Scene) string {
	switch {
	case slices.ContainsFunc(s.Book, func(m explorer.Move) bool { return m.Results.Games() > 0 }):
		return words.T("explorer.about-results", explorer.Batch)
	case s.LacksResults:
		return words.T("explorer.results-unavailable")
	default:
		return words.T("explorer.no-results", explorer.Batch)
	}
}

func sayResults(words *i18n.Words, t player.Tally) string {
	percent := func(n int) int { return int(math.Round(100 * float64(n) / float64(t.Games()))) }
	return words.T("explorer.results", words.Number(t.Games()), percent(t.Wins), percent(t.Draws), percent(t.Losses))
}
