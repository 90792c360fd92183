package statsview

import (
	"fmt"
	"slices"

	"dam/internal/view"

	"dam/internal/i18n"
	"dam/internal/player"
	"dam/internal/puzzle"
)

// Progress is how a player's practice goes.
type Progress struct {
	Rating, Blunders *Trend
	Examining        string
}

// NewProgress returns the view of a player's tries and games, of which so many are being examined, or nil if there is nothing to say.
func NewProgress(words *i18n.Words, tries puzzle.Tries, games []player.Listed, examining int) *Progress {
	p := Progress{Rating: ratingTrend(words, tries), Blunders: blunderTrend(words, games)}
	if examining > 0 {
		p.Examining = words.N("progress.examining", examining)
	}
	if p == (Progress{}) {
		return nil
	}
	return &p
}

func ratingTrend(words *i18n.Words, tries puzzle.Tries) *Trend {
	if len(tries) == 0 {
		return nil
	}
	var ratings []int
	for _, try := range slices.Backward(tries) {
		ratings = append(ratings, view.Rounded(try.Rating.Value))
	}
	recent, solved := tries[:min(len(tries), recentGames)], 0
	for _, try := range recent {
		if try.Outcome == puzzle.Solved {
			solved++
		}
	}
	t := newCurve(ratings, ratings[0])
	t.Summary = words.T("progress.rating", ratings[len(ratings)-1], solved, len(recent))
	t.Legend = words.T("progress.rating.curve", slices.Min(ratings), slices.Max(ratings))
	return t
}

func blunderTrend(words *i18n.Words, games []player.Listed) *Trend {
	var counts []int
	for _, g := range slices.Backward(games) {
		if g.Blunders != nil {
			counts = append(counts, *g.Blunders)
		}
	}
	if len(counts) == 0 {
		return nil
	}
	t, split := newCurve(counts, 0), max(len(counts)-recentGames, 0)
	t.Legend = words.T("progress.blunders.curve", slices.Min(counts), slices.Max(counts))
	t.Summary = words.T("progress.blunders", words.Decimal(mean(counts[split:])), words.N("games", len(counts)-split))
	if split > 0 {
		t.Summary += " " + words.T("progress.blunders.before", words.Decimal(mean(counts[:split])))
	}
	return t
}

func mean(values []int) float64 {
	sum := 0
	for _, n := range values {
		sum += n
	}
	return float64(sum) / float64(len(values))
}

// Trend is a curve on 100 by 100 units. With too few values for one, it has only its summary.
type Trend struct {
	Points          string
	Start           int // the height of its base line
	Summary, Legend string
}

func newCurve(values []int, base int) *Trend {
	if len(values) < leastForTrend {
		return &Trend{}
	}
	top, bottom := max(slices.Max(values), base), min(slices.Min(values), base)
	margin := (top-bottom)/10 + 1
	height := func(n int) int { return 100 * (top + margin - n) / (top - bottom + 2*margin) }
	var points []byte
	for i, n := range values {
		points = fmt.Appendf(points, "%.1f,%d ", 100*float64(i)/float64(len(values)-1), height(n))
	}
	return &Trend{Points: string(points), Start: height(base)}
}
