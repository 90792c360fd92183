// Package pdn writes games in Portable Draughts Notation 3.0, and reads them as
// people really have them. docs/pdn.md says what is accepted.
package pdn

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"dam/internal/game"
	"dam/internal/match"
)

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
	// TurnGuessed says that the FEN left open who is to move, and no move settles it.
	TurnGuessed bool

	sheet *sheet
	board numbering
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

// colourCode comes with text that is copied from a terminal.
var colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

// Read reads a file of games or of bare FENs. A fault in one game leaves the
// others alone. An error of the whole file is an [*Error], unless ctx ends.
func Read(ctx context.Context, data []byte) (games []Game, _ error) {
	for g, err := range Games(ctx, data) {
		if err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	return games, nil
}

// Games is like [Read], but holds only one game at a time. An error comes last,
// and means that the whole file is refused, including the games that came before it.
func Games(ctx context.Context, data []byte) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		s, err := open(data)
		count := 0
		for err == nil && s.findGame() {
			var g *sheet
			g, err = s.readGame()
			if count == MaxGames {
				err = &Error{Cause: TooManyGames}
			}
			if err = cmp.Or(err, ctx.Err()); err == nil && !yield(g.play(), nil) {
				return
			}
			count++
		}
		if err == nil && count == 0 {
			err = &Error{Cause: NoGame}
		}
		if err != nil {
			yield(Game{}, err)
		}
	}
}

// open returns a scanner for a file's text.
func open(data []byte) (*scanner, error) {
	if len(data) > MaxBytes {
		return nil, &Error{Cause: TooLarge}
	}
	if len(data) == 0 {
		return nil, &Error{Cause: Empty}
	}
	text, err := decode(data)
	if err != nil {
		return nil, &Error{Cause: NotText}
	}
	text = colourCode.ReplaceAllString(text, "")
	s := newScanner(match.Visible(text))
	if !s.hasTags && !strings.HasPrefix(http.DetectContentType([]byte(text)), "text/") {
		return nil, &Error{Cause: NotText}
	}
	return s, nil
}

// play applies each variant that the sheet may be in, and keeps the one that gets furthest.
func (g *sheet) play() Game {
	variants, stated, refusal := g.variants()
	best := Game{Stopped: refusal}
	for i, v := range variants {
		read := g.playBy(v, stated)
		switch {
		case i == 0 || read.plies() > best.plies() || read.plies() == best.plies() && isWrongSide(best.Stopped):
			best = read
		case read.plies() == best.plies() && !isWrongSide(read.Stopped):
			best.Alternative = read.History
		}
	}
	if best.Stopped != nil && best.Stopped.Cause == Illegal && !stated && g.looksForeign(best.plies()) {
		best = Game{Stopped: &Error{Cause: Foreign}}
	}
	best.Stopped = cmp.Or(best.Stopped, g.flaw)
	if best.Stopped != nil && best.History != nil {
		best.Stopped.Move = g.moveNumber(best.History)
	}
	best.Header, best.Guessed, best.sheet = g.header(best.History, best.board), !stated, g
	return best
}

// playBy applies one variant, from each start that the sheet may mean.
func (g *sheet) playBy(v game.Variant, stated bool) (best Game) {
	fen := strings.TrimSpace(g.tags["fen"])
	for _, board := range g.numberings(v, stated) {
		starts := []game.Position{game.Start(v)}
		if fen != "" {
			var err error
			if starts[0], err = board.diagram(v, fen); err != nil {
				return Game{Stopped: &Error{Cause: BadFEN, Err: err}}
			}
		}
		if strings.HasPrefix(fen, "?") {
			starts = append(starts, starts[0].Pass())
		}
		for _, start := range starts {
			h, stopped := replay(start.Crowned(), g.moves, board)
			if h.Len() > best.plies() {
				best = Game{History: h, Diagram: start, Stopped: stopped, TurnGuessed: len(starts) > 1 && h.Len() == 0, board: board}
			}
		}
	}
	return best
}

// plies returns how far a game was read: -1 if not even its start.
func (g Game) plies() int {
	if g.History == nil {
		return -1
	}
	return g.History.Len()
}

// moveNumber returns the number that the file gives the move after h.
func (g *sheet) moveNumber(h *game.History) int {
	if h.Len() == len(g.moves) && g.number != 0 {
		return g.number
	}
	for ply, m := range slices.Backward(g.moves[:min(h.Len()+1, len(g.moves))]) {
		if m.number != 0 {
			return m.number + h.MoveNumber(h.Len()) - h.MoveNumber(ply)
		}
	}
	return h.MoveNumber(h.Len())
}

// isWrongSide is the sign of a game from the start being read in the wrong variant.
func isWrongSide(e *Error) bool { return e != nil && errors.Is(e, game.WrongSide) }

// Sheet returns the game and its notes with one of its readings: History or
// Alternative. A game that was not read to its end has no outcome.
func (g Game) Sheet(reading *game.History) match.Sheet {
	sheet := match.Sheet{History: reading, Notes: g.tree(reading)}
	if g.Stopped == nil {
		sheet.Outcome = OutcomeOf(g.Result, sheet.Variant())
	}
	return sheet
}
