// Package play is a player's side of things: the game against the computer with
// its selection and undo, the record of results, and their stored bytes.
package play

import (
	"fmt"

	"dam/internal/ai"
	"dam/internal/game"
)

// Settings are what a player chooses for a game. The zero value is a first visit's.
type Settings struct {
	Variant game.Variant
	Level   ai.Level
	Side    game.Side
}

// Origin is where a game's start came from. Its value is stored in cookies.
type Origin uint8

// The origins of a game.
const (
	FromStart Origin = iota
	FromSetUp        // a FEN or another game; the result does not count
	FromDaily

	origins
)

// Game is one game against the computer. A method that returns an error has
// changed nothing.
type Game struct {
	// ID is random, and is how a result is counted only once.
	ID     uint64
	Seed   uint64
	Level  ai.Level
	Side   game.Side // the player's
	Origin Origin
	// Writer names the page that changed the game last.
	Writer uint32
	// Hints and Undos count the help the player has taken.
	Hints, Undos int
	// Rushed says that a crowd cut short the computer's time for the move it has just made.
	Rushed bool

	history *game.History
	dropped int // plies cut off the front of history to make it fit
	fixed   int // plies at the front of history that cannot be undone
	undone  []game.Path
	held    []game.Square
	hint    Hint
	stop    stop

	counted  bool // the game has had its result
	practice bool // a further result will not count
}

// New starts a game from the opening position.
func New(id, seed uint64, s Settings) *Game {
	return &Game{ID: id, Seed: seed, Level: s.Level, Side: s.Side, history: game.NewHistory(game.Start(s.Variant))}
}

// NewFrom starts a game that goes on from the end of h, whose moves show in the
// game but cannot be undone.
func NewFrom(id, seed uint64, s Settings, h *game.History) *Game {
	g := New(id, seed, s)
	g.Origin, g.history, g.fixed = FromSetUp, h.Slice(0, h.Len()), h.Len()
	return g
}

// Settings returns what the player chose.
func (g *Game) Settings() Settings { return Settings{g.Position().Variant(), g.Level, g.Side} }

// History returns the moves that the game still holds. The caller must not play on it.
func (g *Game) History() *game.History { return g.history }

// Dropped returns the number of plies played before the start of the history.
func (g *Game) Dropped() int { return g.dropped }

// Position returns the position before the move in progress.
func (g *Game) Position() game.Position { return g.history.Position() }

// Moment names the point that the game has reached, leaving the selection aside.
func (g *Game) Moment() string {
	return fmt.Sprintf("%d.%d.%x", g.dropped+g.history.Len(), g.stop, uint16(g.Position().Hash()))
}

// Request returns what to ask the computer when the state is [Thinking].
func (g *Game) Request() ai.Request {
	return ai.Request{History: g.history, Level: g.Level, Seed: g.Seed}
}

// Reply plays the computer's move. The state must be [Thinking].
func (g *Game) Reply(m game.Move) { g.advance(g.Position().PathOf(m)) }

// advance plays a new move, which ends any chance to redo.
func (g *Game) advance(path game.Path) {
	g.history.Play(path)
	g.undone = nil
	g.clearMarks()
}

func (g *Game) clearMarks() { g.held, g.hint, g.Rushed = nil, Hint{}, false }

// InProgress reports whether replacing the game would cost the player anything.
func (g *Game) InProgress() bool {
	return !g.State().IsOver() && (g.HasMoved() || len(g.undone) > 0 || g.MidCapture())
}

// HasMoved reports whether the player has made a move that stands.
func (g *Game) HasMoved() bool {
	return g.lastOwnPly() >= 0 || g.dropped > 0 && g.fixed == 0
}
