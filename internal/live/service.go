package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"dam/internal/calendar"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/player"
	"dam/internal/pubsub"
)

// The errors of a [Store].
var (
	ErrNoSuchGame = errors.New("live: no such game")
	ErrConflict   = errors.New("live: the game has another version")
	// ErrUnavailable wraps a failure that may pass. It never means that a game is gone.
	ErrUnavailable = errors.New("live: the games cannot be reached")
)

// Store keeps the games.
type Store interface {
	LiveGame(context.Context, ID) (*Game, error)
	// LiveGamesOf returns the games changed last among those in which a browser holds a seat.
	LiveGamesOf(ctx context.Context, key player.Key, onlyGoing bool) ([]*Game, error)
	// SaveLiveGame stores all of a change or none of it.
	SaveLiveGame(context.Context, Change) error
}

// Change is a game to store.
type Change struct {
	Game *Game
	// Replaces is the version that it was made from, or 0 for a new game. That conflicts with one of the same ID.
	Replaces int
	At       time.Time
	// Reseated says that the game's devices have changed.
	Reseated bool
	// Finished is what goes in each device's list, if the change ends a match.
	Finished map[player.Key]player.Listed
	// Unnamed says that a name has been deleted, of which no trace is to be left.
	Unnamed bool
}

// Service runs the games. It is safe for concurrent use.
type Service struct {
	Store Store
	Hub   *pubsub.Hub
	Now   func() time.Time
	// ReviewLink returns the link to the review of one side's moves.
	ReviewLink func(match.Sheet, game.Side) string
}

// Look returns a game as it stands.
func (s *Service) Look(ctx context.Context, id ID) (*Game, error) {
	before := s.Hub.Progress(string(id))
	g, err := s.Store.LiveGame(ctx, id)
	if err == nil {
		s.Hub.Confirm(string(id), before, g.Version)
	}
	return g, err
}

// Going returns a browser's games that are [Game.IsGoing], the one changed last first.
func (s *Service) Going(ctx context.Context, key player.Key) ([]*Game, error) {
	if key == "" {
		return nil, nil
	}
	return s.Store.LiveGamesOf(ctx, key, true)
}

// Act applies a command. Its error is the store's; what the game refuses is in the outcome.
func (s *Service) Act(ctx context.Context, id ID, who player.ID, cmd Command) (out Outcome, err error) {
	err = s.change(ctx, id, func(g *Game) { out = g.apply(who, cmd, s.Now()) })
	return out, err
}

// Admit gives a browser the seat that a private link is for. Its error can be [WrongPass].
func (s *Service) Admit(ctx context.Context, id ID, who player.ID, pass Pass) error {
	var refused error
	err := s.change(ctx, id, func(g *Game) { refused = g.admit(who, pass) })
	return cmp.Or(err, refused)
}

// GivePass makes sure that [Game.PassOf] has a pass for a seated browser, and returns the game.
func (s *Service) GivePass(ctx context.Context, id ID, who player.ID) (changed *Game, err error) {
	err = s.change(ctx, id, func(g *Game) {
		changed = g
		if g.fitLock(who) {
			g.Version++
		}
	})
	return changed, err
}

// MoveSeats keeps a browser in its seats when it takes another player's key.
func (s *Service) MoveSeats(ctx context.Context, from, to player.Key) error {
	if from == to {
		return nil
	}
	return s.unseat(ctx, from, func(g *Game) { g.moveSeat(from, to) })
}

// Forget takes a browser out of all its games.
func (s *Service) Forget(ctx context.Context, key player.Key) error {
	return s.unseat(ctx, key, func(g *Game) { g.forget(key, s.Now()) })
}

// unseat edits each of a browser's games in a way that takes it out of the game.
func (s *Service) unseat(ctx context.Context, key player.Key, edit func(*Game)) error {
	for {
		games, err := s.Store.LiveGamesOf(ctx, key, false)
		if err != nil || len(games) == 0 {
			return err
		}
		for _, g := range games {
			if err := s.change(ctx, g.ID, edit); err != nil && !errors.Is(err, ErrNoSuchGame) {
				return err
			}
		}
	}
}

// change loads a game, edits it, saves it and tells of it. If another change
// came between, it edits the game that that one left.
func (s *Service) change(ctx context.Context, id ID, edit func(*Game)) error {
	for {
		g, err := s.Look(ctx, id)
		if err != nil {
			return err
		}
		c, devices, names, wasOver := Change{Game: g, Replaces: g.Version, At: s.Now()}, g.Devices(), g.Names(), g.Match.IsOver()
		edit(g)
		if g.Version == c.Replaces {
			return nil
		}
		c.Reseated, c.Unnamed = !slices.Equal(devices, g.Devices()), len(g.Names()) < len(names)
		if !wasOver && g.Match.IsOver() {
			c.Finished = s.entries(g, calendar.Today(c.At))
		}
		// The save outlasts a request that is cancelled, so that what is stored is always published.
		if err = s.Store.SaveLiveGame(context.WithoutCancel(ctx), c); err == nil {
			s.Hub.Publish(string(id), g.Version)
		}
		if !errors.Is(err, ErrConflict) {
			return err
		}
	}
}

// entries returns a finished match as each device's list has it. One with no move is left out.
func (s *Service) entries(g *Game, today calendar.Day) map[player.Key]player.Listed {
	sheet, lists := g.Sheet(), map[player.Key]player.Listed{}
	if sheet.History.Len() == 0 {
		return nil
	}
	for role, person := range g.People {
		side := g.SideOf(Role(role))
		entry := player.Listed{Link: s.ReviewLink(sheet, side), Against: sheet.Seats[side.Other()].Name}
		entry.ID, entry.On = g.matchID(g.Earlier.Games()), today
		entry.Variant, entry.Moves = sheet.Variant(), (sheet.History.Len()+1)/2
		entry.Result = player.ResultOf(sheet.Outcome, side)
		if g.OneDevice {
			entry.Result, entry.Against = player.NoResult, g.Names()
		}
		for _, key := range person.Devices {
			lists[key] = entry
		}
	}
	return lists
}
