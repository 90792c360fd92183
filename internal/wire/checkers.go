package wire

import (
	"errors"

	"dam/internal/game"
	"dam/internal/match"
)

// Squares writes squares by their numbers.
func (w *Writer) Squares(squares []game.Square) {
	w.Count(len(squares))
	for _, s := range squares {
		*w = append(*w, byte(s.Number()))
	}
}

// Squares reads what [Writer.Squares] wrote.
func (r *Reader) Squares() []game.Square {
	var squares []game.Square
	for _, n := range r.Bytes() {
		s, ok := game.SquareNumbered(int(n))
		r.Require(ok)
		squares = append(squares, s)
	}
	return squares
}

// Side reads a count that is a side.
func (r *Reader) Side() game.Side { return game.Side(r.Count(int(game.Dark))) }

// Seats writes light's seat and then dark's.
func (w *Writer) Seats(seats match.Seats) {
	for _, seat := range seats {
		w.Count(int(seat.Kind))
		w.Text(seat.Name)
	}
}

// Seats reads what [Writer.Seats] wrote, also kinds and names that this release does not know.
func (r *Reader) Seats() (seats match.Seats) {
	for side := range seats {
		seats[side] = match.Seat{Kind: match.SeatKind(r.Count(255)), Name: match.OneLine(r.Text())}
	}
	return seats
}

// History decodes bytes that were read. If they are no legal game, or one by rules
// that this release lacks, the reader fails and the history is an empty one.
func (r *Reader) History(data []byte) *game.History {
	h, err := game.DecodeHistory(data)
	switch {
	case err == nil:
		return h
	case errors.Is(err, game.ErrUnknownVariant):
		r.Fail(ErrLater)
	default:
		r.Fail(ErrDamaged)
	}
	return game.NewHistory(game.Start(game.Danish))
}

// Moves writes a match's history and what can be redone.
func (w *Writer) Moves(s match.Snapshot) {
	line := s.History.Slice(0, s.History.Len())
	for _, path := range s.Undone {
		line.Play(path)
	}
	w.Count(s.Dropped)
	w.Bytes(line.Encode(nil))
	w.Count(s.History.Len())
	w.Count(s.Given)
}

// Moves reads what [Writer.Moves] wrote into a snapshot.
func (r *Reader) Moves(s *match.Snapshot) {
	s.Dropped = r.Count(AnyCount)
	line := r.History(r.Bytes())
	played := r.Count(line.Len())
	s.History, s.Undone, s.Given = line.Slice(0, played), line.Paths()[played:], r.Count(played)
}

// Match writes a whole match.
func (w *Writer) Match(s match.Snapshot) {
	w.Seats(s.Seats)
	for _, n := range [...]int{s.Version, int(s.Stop.Kind), int(s.Stop.By), int(s.Offer.Kind), int(s.Offer.By)} {
		w.Count(n)
	}
	w.Moves(s)
}

// Match reads what [Writer.Match] wrote.
func (r *Reader) Match() match.Snapshot {
	s := match.Snapshot{Seats: r.Seats(), Version: r.Count(AnyCount)}
	s.Stop = match.Stop{Kind: match.StopKind(r.Count(int(match.StopKinds - 1))), By: r.Side()}
	s.Offer = match.Offer{Kind: match.OfferKind(r.Count(int(match.OfferKinds - 1))), By: r.Side()}
	r.Moves(&s)
	return s
}
