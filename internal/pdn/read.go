// Package pdn writes games in Portable Draughts Notation 3.0, and reads them as
// people really have them. docs/pdn.md says what is accepted.
package pdn

import (
	"context"
	"errors"

	"dam/internal/game"
	"dam/internal/match"
)

// Header is what the tags say about a game. Any field may be empty.
type Header struct {
	Event, Date, Light, Dark string
	// Result is "1-0" if the side that begins a game won, "0-1", "1/2-1/2", or "*".
	Result string
}

// Game is a game as far as it could be read.
type Game struct {
	Header
	// History is the main line. It is nil if not even the start could be read.
	History *game.History
	// Diagram is the start as it was written. The history's differs from it
	// only in that a man on its crowning row has been crowned.
	Diagram game.Position
	// Guessed says that the variant was worked out from the moves.
	Guessed bool
	// Alternative is the game in the other variant, if that reads just as far.
	Alternative *game.History
	// Stopped is what ended the reading early, if anything did.
	Stopped *Error
}

// LastFEN returns the last position read, or "" if there is none.
func (g Game) LastFEN() string {
	switch {
	case g.History == nil:
		return ""
	case g.History.Len() == 0:
		return g.Diagram.FEN()
	default:
		return g.History.Position().FEN()
	}
}

// Read reads a file of games or of bare FENs. A fault in one game leaves the
// others alone. An error of the whole file is an [*Error], unless ctx ends.
func Read(ctx context.Context, data []byte) ([]Game, error) {
	if len(data) > MaxBytes {
		return nil, &Error{Cause: TooLarge}
	}
	var sheets []*sheet
	for s := newScanner(decode(data)); s.findGame(); {
		g, err := s.readGame()
		if err != nil {
			return nil, err
		}
		if sheets = append(sheets, g); len(sheets) > MaxGames {
			return nil, &Error{Cause: TooManyGames}
		}
	}
	if sheets == nil {
		return nil, &Error{Cause: NoGame}
	}
	games := make([]Game, len(sheets))
	for i, g := range sheets {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		games[i], sheets[i] = g.play(), nil
	}
	return games, nil
}

// play applies each variant that the sheet may be in, and keeps the one that gets furthest.
func (g *sheet) play() Game {
	variants, stated, refusal := g.variants()
	best := Game{
		Header:  Header{g.tags["event"], g.tags["date"], g.tags["white"], g.tags["black"], g.tags["result"]},
		Guessed: !stated, Stopped: refusal,
	}
	for _, v := range variants {
		start := game.Start(v)
		if fen := g.tags["fen"]; fen != "" {
			var err error
			if start, err = game.ParseDiagram(v, fen); err != nil {
				best.Stopped = &Error{Cause: BadFEN, Err: err}
				return best
			}
		}
		h, stopped := replay(start.Crowned(), g.moves)
		switch {
		case best.History == nil || h.Len() > best.History.Len() || h.Len() == best.History.Len() && isWrongSide(best.Stopped):
			best.History, best.Diagram, best.Stopped = h, start, stopped
		case h.Len() == best.History.Len() && !isWrongSide(stopped):
			best.Alternative = h
		}
	}
	if best.Stopped == nil {
		best.Stopped = g.flaw
	}
	if best.Stopped != nil && best.History != nil {
		best.Stopped.Move = best.History.MoveNumber(best.History.Len())
	}
	return best
}

// isWrongSide is the sign of a game from the start being read in the wrong variant.
func isWrongSide(e *Error) bool { return e != nil && errors.Is(e, game.WrongSide) }

// Sheet returns the game with one of its readings: History or Alternative. A
// game that was not read to its end has no outcome.
func (g Game) Sheet(reading *game.History) match.Sheet {
	sheet := match.Sheet{History: reading}
	for outcome := match.LightWon; outcome <= match.Drawn && g.Stopped == nil; outcome++ {
		if ResultTag(outcome, sheet.Variant()) == g.Result {
			sheet.Outcome = outcome
		}
	}
	return sheet
}

// Assume reads a bare FEN, which says nothing of its rules, by the given ones.
func (g *Game) Assume(v game.Variant) {
	if other := g.Alternative; other != nil && other.Len() == 0 && g.Header == (Header{}) && other.At(0).Variant() == v {
		g.History, g.Alternative = other, g.History
	}
}
