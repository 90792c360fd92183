package play

import (
	"slices"

	"dam/internal/ai"
	"dam/internal/daily"
	"dam/internal/game"
)

const (
	dailyFormat = 1

	// MaxDailyGames is how many days' games a player can have going.
	MaxDailyGames = 3
	// maxDailyBytes is the room that they share in their cookie.
	maxDailyBytes = 600
)

// DailyGame is a game from one day's position.
type DailyGame struct {
	*Game
	Day daily.Day
	// begunOnItsDay is false for a game from the archive.
	begunOnItsDay bool
}

// NewDailyGame starts a day's game. It is practice if the record has a result for that day.
func NewDailyGame(id uint64, day, today daily.Day, opening *game.History, record *Record) *DailyGame {
	g := NewFrom(id, day.Seed(), Settings{game.Danish, ai.Medium, game.Light}, opening)
	g.Origin, g.practice = FromDaily, record.Day(day).Result != NoResult
	return &DailyGame{g, day, day == today}
}

// Moves returns the number of moves that the player has made.
func (d *DailyGame) Moves() int { return (d.dropped + d.history.Len() - daily.OpeningPlies + 1) / 2 }

// DailyGames is a player's daily games, the one played last first.
type DailyGames []*DailyGame

// Find returns the game of a day, or nil.
func (games DailyGames) Find(day daily.Day) *DailyGame {
	if i := slices.IndexFunc(games, func(d *DailyGame) bool { return d.Day == day }); i >= 0 {
		return games[i]
	}
	return nil
}

// Unfinished returns the games in progress of all days but one.
func (games DailyGames) Unfinished(except daily.Day) DailyGames {
	return slices.DeleteFunc(slices.Clone(games), func(d *DailyGame) bool { return d.Day == except || !d.InProgress() })
}

// Displaced returns the game in progress that keeping a game of this day would cost, or nil.
func (games DailyGames) Displaced(day daily.Day) *DailyGame {
	if others := games.Unfinished(day); len(others) == MaxDailyGames {
		return others[len(others)-1]
	}
	return nil
}

// With returns the games with d first, in place of any other game of its day.
// If that makes too many, the oldest that is not in progress goes, or else the
// one that [DailyGames.Displaced] names.
func (games DailyGames) With(d *DailyGame) DailyGames {
	others := slices.DeleteFunc(slices.Clone(games), func(other *DailyGame) bool { return other.Day == d.Day })
	games = append(DailyGames{d}, others...)
	if len(games) > MaxDailyGames {
		games = games.withoutOldestIdle()
	}
	return games[:min(len(games), MaxDailyGames)]
}

func (games DailyGames) withoutOldestIdle() DailyGames {
	for i := len(games) - 1; i > 0; i-- {
		if !games[i].InProgress() {
			return slices.Concat(games[:i], games[i+1:])
		}
	}
	return games
}

// Encode returns the games' stored form. If they do not fit, finished games of
// other days go first, and then each game is shortened to its share.
func (games DailyGames) Encode() []byte {
	for {
		if data := games.encode(maxDailyBytes); len(data) <= maxDailyBytes {
			return data
		}
		fewer := games.withoutOldestIdle()
		if len(fewer) == len(games) {
			const framing = 8 // for each game, at most
			return games.encode(maxDailyBytes/len(games) - framing)
		}
		games = fewer
	}
}

func (games DailyGames) encode(bytesEach int) []byte {
	w := writer{dailyFormat}
	w.count(len(games))
	for _, d := range games {
		w.count(int(d.Day))
		w.flags(d.begunOnItsDay)
		w.bytes(d.Encode(bytesEach))
	}
	return w
}

// DecodeDailyGames reads what [DailyGames.Encode] wrote. Its only error is [ErrDamaged].
func DecodeDailyGames(data []byte) (games DailyGames, err error) {
	r := reader{data: data}
	r.require(r.byte() == dailyFormat)
	for range r.count(MaxDailyGames) {
		d := &DailyGame{Day: daily.Day(r.count(maxDay))}
		r.flags(&d.begunOnItsDay)
		if d.Game, err = DecodeGame(r.bytes()); err != nil {
			return nil, err
		}
		games = append(games, d)
	}
	if err := r.close(); err != nil {
		return nil, err
	}
	return games, nil
}
