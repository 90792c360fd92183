package play

import (
	"fmt"
	"testing"

	"dam/internal/daily"
	"dam/internal/game"
	"dam/internal/game/gametest"
)

// dailyGame returns a game of a day, begun today, with the given number of plies after the opening.
func dailyGame(t *testing.T, day, today daily.Day, plies int) *DailyGame {
	t.Helper()
	for seed := uint64(day); ; seed++ {
		h := gametest.RandomGame(gametest.Rand(seed), game.Start(game.Danish), daily.OpeningPlies+plies)
		if h.Ending() == game.NotEnded {
			d := NewDailyGame(uint64(day), day, today, h.Slice(0, daily.OpeningPlies), &Record{})
			d.history = h
			return d
		}
	}
}

func TestStreak(t *testing.T) {
	type played struct{ day, begun, finished daily.Day }
	for name, test := range map[string]struct {
		games []played
		want  int
	}{
		"three days running":        {[]played{{8, 8, 8}, {9, 9, 9}, {10, 10, 10}}, 3},
		"today is not over":         {[]played{{8, 8, 8}, {9, 9, 9}}, 2},
		"a day missed":              {[]played{{7, 7, 7}, {8, 8, 8}}, 0},
		"finished after midnight":   {[]played{{9, 9, 10}, {10, 10, 10}}, 2},
		"finished days later":       {[]played{{8, 8, 10}, {9, 9, 9}}, 1},
		"the archive mends no gaps": {[]played{{8, 8, 8}, {10, 10, 10}, {9, 10, 10}}, 1},
	} {
		var r Record
		for _, g := range test.games {
			r.AddDaily(dailyGame(t, g.day, g.begun, 0), Loss, g.finished)
		}
		if got := r.Streak(10); got != test.want {
			t.Errorf("%s: %d, want %d", name, got, test.want)
		}
	}
}

func TestOnlyTheFirstResultOfADayCounts(t *testing.T) {
	var r Record
	first, second := dailyGame(t, 3, 3, 0), dailyGame(t, 3, 3, 0)
	second.ID++
	if !r.AddDaily(first, Loss, 3) || r.AddDaily(second, Win, 3) || r.Day(3).Result != Loss || r.Tallies.Games() != 1 {
		t.Errorf("record %+v", r)
	}
	if !NewDailyGame(9, 3, 3, first.history, &r).IsPractice() {
		t.Error("a replay is not practice")
	}
}

func TestYearsOfDailyResultsFitTheCookie(t *testing.T) {
	const years = 15
	var r Record
	d := dailyGame(t, 0, 0, 0)
	for day := range daily.Day(years * 365) {
		d.ID, d.Day = uint64(day), day
		r.AddDaily(d, Result(1+day%3), day)
	}
	moved, err := ParseCode(r.Code())
	must(t, err)
	last := daily.Day(years*365 - 1)
	if size := len(r.Encode()); size > 2000 || moved.Streak(last) != maxDays || moved.Tallies != r.Tallies {
		t.Errorf("%d bytes, streak %d", size, moved.Streak(last))
	}
	for day := last - 3653; day <= last; day++ {
		if got := moved.Day(day).Result; got != Result(1+day%3) {
			t.Fatalf("day %d: %v", day, got)
		}
	}
}

func TestMistypedCodeIsRefused(t *testing.T) {
	var r Record
	r.AddDaily(dailyGame(t, 3, 3, 0), Win, 3)
	code := r.Code()
	for i := range len(code) - 1 {
		for _, wrong := range []string{code[:i], code[:i] + "~" + code[i+1:], code[:i] + "x" + code[i+1:]} {
			if _, err := ParseCode(wrong); err == nil && wrong != code {
				t.Errorf("%s passes for %s", wrong, code)
			}
		}
	}
}

func daysOf(games DailyGames) (text string) {
	for _, d := range games {
		text += fmt.Sprint(int(d.Day))
	}
	return text
}

func TestFourthDailyGameDisplacesAnUnfinishedOneOnlyIfItMust(t *testing.T) {
	var games DailyGames
	for day := range daily.Day(3) {
		games = games.With(dailyGame(t, day, 9, 2))
	}
	fourth := dailyGame(t, 3, 9, 2)
	if games.Displaced(3) != games[2] || games.Displaced(1) != nil || daysOf(games.With(fourth)) != "321" {
		t.Errorf("with three unfinished: %s", daysOf(games.With(fourth)))
	}
	must(t, games.Find(2).Resign())
	if games.Displaced(3) != nil || daysOf(games.With(fourth)) != "310" {
		t.Errorf("with one finished: %s", daysOf(games.With(fourth)))
	}
}

func TestThreeLongDailyGamesFitTheirCookie(t *testing.T) {
	long := gametest.LongGame(t, 400)
	var games DailyGames
	for day := range daily.Day(3) {
		d := dailyGame(t, day, 9, 0)
		d.history = long
		games = games.With(d)
	}
	data := games.Encode()
	read, err := DecodeDailyGames(data)
	must(t, err)
	if len(data) > maxDailyBytes || daysOf(read) != "210" || read[2].Position() != long.Position() || read[2].Moves() != 197 {
		t.Errorf("%d bytes, days %s, %d moves", len(data), daysOf(read), read[2].Moves())
	}
}

func FuzzDecodeDailyGames(f *testing.F) {
	f.Add(DailyGames{NewDailyGame(1, 2, 3, game.NewHistory(game.Start(game.Danish)), &Record{})}.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		games, err := DecodeDailyGames(data)
		if err != nil {
			return
		}
		if _, err := DecodeDailyGames(games.Encode()); err != nil {
			t.Errorf("cannot be stored again: %v", err)
		}
	})
}
