package view

import (
	"fmt"
	"slices"

	"dam/internal/calendar"
	"dam/internal/daily"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/player"
)

// Archive is one month of daily positions, the latest first.
type Archive struct {
	Month          string
	Earlier, Later *Link
	Days           []ArchiveDay
}

// ArchiveDay is one day in the archive.
type ArchiveDay struct {
	Link
	Light, Dark string // SVG paths with a dot for each man, on 8 by 8 units
	Result      player.Result
	Own         string
	Everyone    *Results // nil if nobody is known to have played
}

// NewArchive returns the month that begins on first, with an opening for each of its days so far.
func NewArchive(words *i18n.Words, first, today calendar.Day, openings []*game.History,
	record *player.Record, games daily.Games, everyone map[calendar.Day]player.Tally,
) Archive {
	link := func(day calendar.Day) *Link {
		if !day.InArchive(today) {
			return nil
		}
		return &Link{"/stats?month=" + day.Date().Format("2006-01") + "#archive", words.Month(day.Date())}
	}
	_, last := first.Month()
	a := Archive{Month: words.Month(first.Date()), Earlier: link(first - 1), Later: link(last + 1)}

	for i, h := range slices.Backward(openings) {
		day, p := first+calendar.Day(i), h.Position()
		entry := ArchiveDay{
			Link:  Link{DailyURL(day), words.ShortDate(day.Date())},
			Light: dots(p.Pieces(game.Light)), Dark: dots(p.Pieces(game.Dark)),
			Result: record.Day(day).Result,
		}
		entry.Own = words.T("archive." + entry.Result.String())
		if d := games.Find(day); entry.Result == player.NoResult && d != nil && d.InProgress() {
			entry.Own = words.T("archive.unfinished")
		}
		if tally, played := everyone[day]; played {
			entry.Everyone = NewResults(words, tally)
		}
		a.Days = append(a.Days, entry)
	}
	return a
}

func dots(men game.Bitboard) string {
	var path []byte
	for s := range men.All {
		path = fmt.Appendf(path, "M%d.5 %d.5h0", s.File(), 7-s.Rank())
	}
	return string(path)
}
