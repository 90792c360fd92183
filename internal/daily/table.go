package daily

import (
	"context"

	"dam/internal/browser"
	"dam/internal/calendar"
	"dam/internal/game"
	"dam/internal/opponent"
	"dam/internal/play"
	"dam/internal/player"
)

// AskForRoom is the question before an unfinished game of another day makes way.
const AskForRoom play.Topic = "daily-room"

var settings = play.Settings{Variant: game.Danish, Opponent: opponent.Medium, Side: game.Light}

// Table is the [play.Table] of one day's position.
type Table struct {
	Player     *player.Player
	Openings   Openings
	Day, Today calendar.Day
	Random     func() uint64

	games Games // as they were loaded
	game  *Game
}

// Displaced returns the game that would make way for this day's, or nil, once the table is loaded.
func (t *Table) Displaced() *Game { return t.games.Displaced(t.Day, t.Today) }

// Unfinished returns the games in progress of other days, once the table is loaded.
func (t *Table) Unfinished() Games { return t.games.Unfinished(t.Day) }

// Effort returns what the game that gave the day's result took, if that is still known, once the table is loaded.
func (t *Table) Effort() (player.Effort, bool) {
	record := t.Player.Record()
	if effort, known := record.EffortOn(t.Day); known {
		return effort, true
	}
	return t.game.effort(), !t.game.IsPractice() && t.game.HasMoved() && t.game.Result() == record.Day(t.Day).Result
}

// Load implements [play.Table].
func (t *Table) Load(ctx context.Context, id uint64) (l play.Loaded, _ error) {
	t.games, l.Lost = LoadGames(t.Player)
	if l.Lost != nil {
		t.Player.Cookies.Keep(Cookie, t.games.Encode(), browser.Minor) // so that the first tap shows whether cookies work
	}
	t.game = t.games.Find(t.Day)
	if t.game == nil {
		t.begin(ctx, id)
	}
	if displaced := t.Displaced(); displaced != nil {
		l.Obstacle = &play.Question{Topic: AskForRoom, Yes: play.MakeRoom, Leaves: true, Day: &displaced.Day}
	}
	l.Game = t.game.Game
	return l, nil
}

// begin starts the day's game, which is practice if the day has a result. The
// day is the seed, so that the computer answers the same moves alike for everyone.
func (t *Table) begin(ctx context.Context, id uint64) {
	g := play.NewFrom(id, uint64(t.Day), settings, t.Openings.Between(ctx, t.Day, t.Day)[0])
	g.Origin = play.FromDaily
	if t.Player.Record().Day(t.Day).Result != player.NoResult {
		g.MakePractice()
	}
	t.game = &Game{g, t.Day, t.Day == t.Today}
}

// Replace implements [play.Table].
func (t *Table) Replace(ctx context.Context, g *play.Game, cmd play.Command) (*play.Game, error) {
	if cmd.Action != play.Again {
		return nil, play.ErrNoSuchAction
	}
	if g.Match.IsOver() {
		t.begin(ctx, t.Random())
	}
	return t.game.Game, nil
}

// Count implements [play.Table].
func (t *Table) Count(ctx context.Context, f player.Report) {
	f.On, f.Daily, f.OnTime = t.Today, &t.Day, t.game.begunOnItsDay && t.Today <= t.Day+1
	f.Effort = t.game.effort()
	t.Player.Count(ctx, f)
}

// Save implements [play.Table].
func (t *Table) Save(_ context.Context, g *play.Game, replaces play.Version) error {
	t.games = t.games.With(t.game, t.Today)
	t.Player.Cookies.Keep(Cookie, t.games.Encode(), g.ChangeSince(replaces))
	return nil
}
