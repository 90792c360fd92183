package view

import (
	"strconv"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/i18n"
	"dam/internal/player"
)

// Archive is one month of daily positions, as a calendar whose weeks begin on Monday.
type Archive struct {
	Month          string
	Earlier, Later *Link
	Weeks          [][7]ArchiveDay
}

// ArchiveDay is one cell of the calendar. A day to come has no URL, and a cell outside the month no text.
type ArchiveDay struct {
	Link
	State    string   // a result, or "unfinished"
	Spoken   string   // the date and the state
	Everyone *Results // nil if nobody is known to have played
	IsToday  bool
}

func archiveURL(day calendar.Day) string {
	return "/stats?month=" + day.Date().Format("2006-01") + "#archive"
}

// NewArchive returns the month that begins on first.
func NewArchive(words *i18n.Words, first, today calendar.Day, record *player.Record, games daily.Games, everyone map[calendar.Day]player.Tally) Archive {
	link := func(day calendar.Day) *Link {
		if !day.InArchive(today) {
			return nil
		}
		return &Link{archiveURL(day), words.Month(day.Date())}
	}
	_, last := first.Month()
	blank := (int(first.Date().Weekday()) + 6) % 7
	a := Archive{
		Month: words.Month(first.Date()), Earlier: link(first - 1), Later: link(last + 1),
		Weeks: make([][7]ArchiveDay, (blank+int(last-first))/7+1),
	}
	for day := first; day <= last; day++ {
		place := blank + int(day-first)
		cell := &a.Weeks[place/7][place%7]
		if cell.Text = strconv.Itoa(day.Date().Day()); day > today {
			continue
		}
		cell.URL, cell.State, cell.IsToday = DailyURL(day), record.Day(day).Result.String(), day == today
		if d := games.Find(day); record.Day(day).Result == player.NoResult && d != nil && d.InProgress() {
			cell.State = "unfinished"
		}
		cell.Spoken = words.ShortDate(day.Date()) + ": " + words.T("result."+cell.State) + "."
		if tally, played := everyone[day]; played {
			cell.Everyone = NewResults(words, tally)
			cell.Spoken += " " + words.T("daily.everyone", cell.Everyone.Text)
		}
	}
	return a
}
