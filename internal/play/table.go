package play

import (
	"context"

	"dam/internal/player"
)

// Table is a place where one player's game is kept, for the length of a request.
// Each way to play against the computer is one.
type Table interface {
	// Load returns the table's game. Where looking stores none, a game that is not kept yet gets the given ID.
	Load(ctx context.Context, id uint64) (Loaded, error)
	// Replace returns the game that [Again], [Next], [WithBuddy], [NewGame] or [Replace] puts
	// in the place of g. That may be g itself. Its error can be [ErrNoSuchAction].
	Replace(ctx context.Context, g *Game, cmd Command) (*Game, error)
	// Count takes a game's first result.
	Count(ctx context.Context, f player.Report)
	// Save keeps a game in the place of the one that had the given version.
	Save(ctx context.Context, g *Game, replaces Version) error
}

// Loaded is a game as its table found it.
type Loaded struct {
	Game *Game
	// Lost is why the table's cookie could not be read, if the game is new for that reason.
	Lost error
	// Obstacle must be answered with yes before the game can be kept.
	Obstacle *Question
}
