// Package opponent knows who can be played, and how each of them searches.
package opponent

import (
	"context"
	"slices"
	"strings"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/book"
	"dam/internal/ai/endgame"
	"dam/internal/game"
)

// ID names an opponent in cookies, links, forms, the database and the
// catalogues. It never changes, and is never given to another.
type ID string

// The four levels, Mester and Makker.
const (
	Easy   ID = "easy"
	Medium ID = "medium"
	Hard   ID = "hard"
	Expert ID = "expert"
	Master ID = "master"
	Buddy  ID = "buddy"

	// Default is a first visit's opponent.
	Default = Easy
)

// Numbered lists the levels by the numbers that version 1 of the stored formats gave them.
var Numbered = [4]ID{Easy, Medium, Hard, Expert}

// Opponent is one way that the computer plays.
type Opponent struct {
	ID    ID
	Style ai.Style
	// ThinkTime is the longest that it thinks.
	ThinkTime time.Duration
	// Next is the opponent to offer after a win, if there is one.
	Next ID
	// HasNet says that it judges by Mester's nets, and not by the four levels' evaluation.
	HasNet bool
	// HasBook says that on the site it plays from the opening book.
	HasBook bool
}

// BookMove returns the opponent's move if the opening book has one for it. Whoever does not ask goes without the book.
func (o Opponent) BookMove(p game.Position, seed uint64) (ai.Result, bool) {
	if !o.HasBook {
		return ai.Result{}, false
	}
	m, ok := book.Of(p.Variant()).Choose(p, seed)
	return ai.Result{Move: m.Move, Score: m.Score}, ok
}

// IsTimed reports whether the opponent uses all the time that it is given. The others end by their depth or nodes, in milliseconds.
func (o Opponent) IsTimed() bool { return o.Style.Selective && o.Style.Nodes == 0 }

// LoadEndings loads all the tables that the opponent uses, for a caller that can wait for them.
func (o Opponent) LoadEndings(ctx context.Context, endings *endgame.Library, v game.Variant) error {
	if !o.Style.Selective {
		return nil
	}
	return endings.LoadUpTo(ctx, v, o.Style.Endings, func() {})
}

const (
	// quickNodes bounds Let and Mellem, far above what a game asks of them. Their
	// replies must be the same on every machine, so their time is only a backstop.
	quickNodes = 1_000_000
	quickTime  = 700 * time.Millisecond

	longTime = 1500 * time.Millisecond
)

// all is in the order that pages list them. Nothing stored depends on that order.
var all = []Opponent{
	{ID: Easy, Style: ai.Style{Depth: 2, Noise: 40, RandomPer: 3, Nodes: quickNodes}, ThinkTime: quickTime, Next: Medium},
	{ID: Medium, Style: ai.Style{Depth: 4, Noise: 15, Nodes: quickNodes}, ThinkTime: quickTime, Next: Hard},
	{ID: Hard, Style: ai.Style{Depth: 6}, ThinkTime: quickTime, Next: Expert},
	{ID: Expert, Style: ai.Style{Selective: true}, ThinkTime: longTime, Next: Master},
	{ID: Master, Style: ai.Style{Selective: true, Pruning: ai.Bold, Variety: 8, Endings: endgame.MaxPieces}, ThinkTime: longTime, HasNet: true, HasBook: true},
	Step(1).Opponent(), // a game against Makker has its own step
}

// IDs lists the opponents that this release has.
func IDs() []ID {
	ids := make([]ID, len(all))
	for i, o := range all {
		ids[i] = o.ID
	}
	return ids
}

// Levels lists the opponents that always play alike.
func Levels() []ID { return slices.DeleteFunc(IDs(), func(id ID) bool { return id == Buddy }) }

// Names joins some IDs, for a message.
func Names(ids []ID, separator string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = id.String()
	}
	return strings.Join(names, separator)
}

// Parse returns the ID with this name, and whether this release has that opponent.
func Parse(name string) (ID, bool) { return ID(name), ID(name).Known() }

// Known reports whether this release has the opponent. What a later one stored may name others.
func (id ID) Known() bool { return id.Opponent().ID == id }

// Opponent returns the opponent with this ID. The first stands in for one that is not [ID.Known].
func (id ID) Opponent() Opponent {
	return all[max(slices.IndexFunc(all, func(o Opponent) bool { return o.ID == id }), 0)]
}

func (id ID) String() string { return string(id) }
