package view

import (
	"strings"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/i18n"
	"dam/internal/play"
	"dam/internal/player"
)

// Daily is what a daily game shows beside the board.
type Daily struct {
	Title    string
	Links    []Link
	Summary  *Summary // nil until the day has a result
	Everyone *Results // nil if the database did not answer
}

// Summary is a day's result. It comes from the record, so it stands whatever is on the board.
type Summary struct {
	Result                  player.Result
	Headline, Streak, Share string
	IsReplayed              bool // the board has another game than the one that counted
}

// DailyURL returns the path of a day's game.
func DailyURL(day calendar.Day) string { return "/daily/" + day.String() }

// DailyPuzzleURL returns the path of a day's puzzle.
func DailyPuzzleURL(day calendar.Day) string { return DailyURL(day) + "/puzzle" }

// AddDaily names the day on a game's page, and returns its panel.
func (v *Game) AddDaily(words *i18n.Words, t *daily.Table, g *play.Game, origin string) *Daily {
	key, about, links := "daily.title", words.T("daily.about"), []Link{{DailyPuzzleURL(t.Day), words.T("puzzle.daily")}, {"/", words.T("daily.back")}}
	if t.Day != t.Today {
		key, about = "daily.earlier", words.T("daily.about-earlier", words.ShortDate(t.Day.Date()))
		links = append(links, Link{"/daily", words.T("daily.today")})
	}
	for _, other := range t.Unfinished() {
		resume := "daily.resume"
		if other.IsPractice() {
			resume = "daily.resume-practice"
		}
		links = append(links, Link{DailyURL(other.Day), words.T(resume, words.Date(other.Day.Date()))})
	}
	panel := &Daily{
		Title: words.T(key, words.Date(t.Day.Date())), Summary: newSummary(words, t, origin),
		Links: append(links, Link{archiveURL(t.Day), words.T("daily.archive")}),
	}
	if s := panel.Summary; s != nil && g.IsPractice() {
		s.Headline, s.IsReplayed = words.T("daily.first", s.Headline), true
	}
	v.Chip.Note = words.ShortDate(t.Day.Date())
	if _, hinted := g.Hint(); !g.HasMoved() && !g.IsPractice() && !g.Match.IsOver() && !hinted && !v.Status.IsNotice {
		v.Status.Detail = about
	}
	return panel
}

func newSummary(words *i18n.Words, t *daily.Table, origin string) *Summary {
	record := t.Player.Record()
	result := record.Day(t.Day).Result
	if result == player.NoResult {
		return nil
	}
	s := &Summary{Result: result, Headline: words.T("result." + result.String())}
	share := []string{words.T("share.title", words.Date(t.Day.Date())), words.T("share." + result.String())}
	if effort, known := t.Effort(); known {
		share[1] += " " + words.T("share.figures", effort.Moves, effort.Hints, effort.Undos)
	}
	// A day has the streak that ended with it, and one from the archive has none.
	if s.Streak = words.T("daily.no-streak"); record.Day(t.Day).OnTime {
		streak := record.Streak(t.Day)
		if s.Streak = words.N("daily.streak", streak); streak > 1 {
			share = append(share, s.Streak)
		}
	}
	s.Share = strings.Join(append(share, origin+DailyURL(t.Day)), "\n")
	return s
}
