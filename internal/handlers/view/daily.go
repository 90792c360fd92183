package view

import (
	"strings"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/i18n"
	"dam/internal/player"
)

// Daily is what a daily game shows beside the board.
type Daily struct {
	Title      string
	Unfinished []Link // the player's games of other days
	IsToday    bool

	// The rest is for a finished game.
	Result   string
	Figures  []Figure
	Everyone *Results // nil if the database did not answer
	Share    string
}

// Link is a link.
type Link struct{ URL, Text string }

// Figure is a number with its name.
type Figure struct {
	Name  string
	Value int
}

func newFigure(words *i18n.Words, name string, value int) Figure {
	return Figure{words.Form("figure."+name, value), value}
}

// DailyURL returns the path of a day's game.
func DailyURL(day calendar.Day) string { return "/daily/" + day.String() }

// NewDaily returns the panel of a daily game in progress.
func NewDaily(words *i18n.Words, d *daily.Game, today calendar.Day, unfinished daily.Games) *Daily {
	panel := &Daily{Title: words.T("daily.title", words.Date(d.Day.Date())), IsToday: d.Day == today}
	for _, other := range unfinished {
		panel.Unfinished = append(panel.Unfinished, Link{DailyURL(other.Day), words.T("daily.resume", words.Date(other.Day.Date()))})
	}
	return panel
}

// Finish adds the day's result, if it has one. The text to share tells of the
// game that counted, so after practice it leaves the figures out.
func (p *Daily) Finish(words *i18n.Words, d *daily.Game, record *player.Record, today calendar.Day, origin string) {
	result := record.Day(d.Day).Result
	if result == player.NoResult {
		return
	}
	streak := record.Streak(today)
	share := []string{words.T("share.title", words.Date(d.Day.Date())), words.T("share." + result.String())}
	p.Result = words.T("daily.practice", words.T("result."+result.String()))
	if !d.IsPractice() && d.Result() == result {
		p.Result = words.T("daily.result", words.T("result."+result.String()))
		share = append(share, words.T("share.figures", d.Moves(), d.Help.Hints, d.Help.Undos))
	}
	if streak > 1 {
		share = append(share, words.T("share.streak", streak))
	}
	p.Share = strings.Join(append(share, origin+DailyURL(d.Day)), "\n")
	p.Figures = []Figure{
		newFigure(words, "moves", d.Moves()),
		newFigure(words, "hints", d.Help.Hints),
		newFigure(words, "undos", d.Help.Undos),
		newFigure(words, "streak", streak),
	}
}
