// Package daily is Dagens: a position for each day, and a player's games from them.
package daily

import (
	"context"
	_ "embed"
	"log/slog"
	"strings"

	"dam/internal/calendar"
	"dam/internal/game"
)

// OpeningPlies is the number of plies already played in a day's position.
const OpeningPlies = 6

// listed has one opening for each day, and starts over when it runs out. It was
// made once, by "dam openings". Making it again would move the days that a
// server has not stored yet, and servers would no longer agree.
//
//go:embed openings.txt
var listed string

var openings = strings.Split(strings.TrimSpace(listed), "\n")

// Store remembers each day's opening.
type Store interface {
	// KeepOpenings stores the lines of the days from first on, except where a
	// day has one already, and returns the lines that those days then have.
	KeepOpenings(ctx context.Context, first calendar.Day, lines []string) ([]string, error)
}

// Openings gives each day its opening.
type Openings struct {
	Store Store
	Log   *slog.Logger
}

// Between returns the opening of each day from first to last. A stored
// opening goes before the list, and the list serves when the store fails.
func (o Openings) Between(ctx context.Context, first, last calendar.Day) []*game.History {
	var lines []string
	for day := first; day <= last; day++ {
		lines = append(lines, openings[int(day)%len(openings)])
	}
	stored, err := o.Store.KeepOpenings(ctx, first, lines)
	if err == nil {
		var games []*game.History
		if games, err = parse(stored); err == nil {
			return games
		}
	}
	o.Log.WarnContext(ctx, "serving daily positions from the shipped list", "error", err)
	games, _ := parse(lines) // a test reads the whole list
	return games
}

func parse(lines []string) (games []*game.History, err error) {
	games = make([]*game.History, len(lines))
	for i, line := range lines {
		if games[i], err = game.ParseLine(game.Start(game.Danish), line); err != nil {
			return nil, err
		}
	}
	return games, nil
}
