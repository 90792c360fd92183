package statsview

import (
	"slices"
	"strings"

	"dam/internal/naming"
	"dam/internal/view/friendview"

	"dam/internal/calendar"
	"dam/internal/i18n"
	"dam/internal/player"
	"dam/internal/routes"
)

const (
	// recentGames is how many games stand open in the list, and make a step of the trend.
	recentGames = 10
	// leastForTrend is the fewest games that make a curve.
	leastForTrend = 3
)

// History is a player's finished games, the newest first.
type History struct {
	Recent, Earlier []PastGame
	Trend           *Trend
	Missing         string // what the list lacks, and why
}

// PastGame is a finished game, with a link to its review.
type PastGame struct {
	URL                   string
	Result                player.Result
	Headline, Facts, When string
	Unaided               bool // won without Tip, Fortryd or Pas på
}

// NewHistory returns the view of a list, for a player whose record has counted so many games.
func NewHistory(words *i18n.Words, games []player.Listed, counted int, today calendar.Day) (h History) {
	past := make([]PastGame, len(games))
	for i, g := range games {
		past[i] = newPastGame(words, g, today)
	}
	open := min(len(past), recentGames)
	h.Recent, h.Earlier = past[:open], past[open:]
	against := slices.DeleteFunc(slices.Clone(games), func(g player.Listed) bool { return g.Opponent == "" })
	if len(against) >= leastForTrend {
		h.Trend = newTrend(words, against)
	}
	if len(games) < player.KeptGames && len(against) < counted {
		h.Missing = words.N("history.unlisted", counted-len(against))
	}
	return h
}

func newPastGame(words *i18n.Words, g player.Listed, today calendar.Day) PastGame {
	past := PastGame{
		URL: routes.Review.With(g.Link), Result: g.Result, Headline: words.T("result." + g.Result.String()),
		When: words.Date(g.On.Date()), Unaided: g.Result == player.Win && g.IsUnaided() && g.Opponent != "",
	}
	what := naming.Opponent(words, g.Opponent) + " · " + naming.Variant(words, g.Variant)
	switch {
	case g.Daily != nil:
		what = words.T("history.daily", words.ShortDate(g.Daily.Date()))
	case g.Result == player.NoResult:
		past.Headline, what = words.T("friend.mode.both"), strings.TrimPrefix(g.Against+" · "+naming.Variant(words, g.Variant), " · ")
	case g.Opponent == "":
		what = friendview.Against(words, g.Against) + " · " + naming.Variant(words, g.Variant)
	}
	past.Facts = what + " · " + words.N("moves", g.Moves)
	switch {
	case g.On == today:
		past.When = words.T("date.today")
	case g.On.Date().Year() == today.Date().Year():
		past.When = words.ShortDate(g.On.Date())
	}
	return past
}

// newTrend goes up for each win and down for each loss.
func newTrend(words *i18n.Words, games []player.Listed) *Trend {
	balance := []int{0}
	for _, g := range slices.Backward(games) {
		balance = append(balance, balance[len(balance)-1]+map[player.Result]int{player.Win: 1, player.Loss: -1}[g.Result])
	}
	t, recent := newCurve(balance, 0), games[:min(len(games), recentGames)]
	t.Summary, t.Legend = words.T("trend.recent", countWins(recent), len(recent)), words.T("trend.curve")
	if len(games) >= 2*recentGames {
		t.Summary += " " + words.T("trend.before", recentGames, countWins(games[recentGames:2*recentGames]))
	}
	return t
}

func countWins(games []player.Listed) int {
	var tally player.Tally
	for _, g := range games {
		tally.Add(g.Result, 1)
	}
	return tally.Wins
}
