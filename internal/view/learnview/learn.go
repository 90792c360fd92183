// Package learnview is what the pages show of Lær, with its lessons, puzzles and own mistakes.
package learnview

import (
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/learning"
	"dam/internal/lesson"
	"dam/internal/naming"
	"dam/internal/opponent"
	"dam/internal/puzzle"
	"dam/internal/routes"
	"dam/internal/view"
)

func buddyURL(v game.Variant) string {
	return routes.Query(routes.InVariant(routes.Front, v), routes.Field("level", opponent.Buddy))
}

// Learner is how far a player has come in a variant.
type Learner struct {
	Variant game.Variant
	learning.Progress
	Step opponent.Step
}

// LearnPage is Lær.
type LearnPage struct {
	view.Frame
	Notices  []string
	Variants []view.Option
	// Next is the one step that the page puts first.
	Next     view.Link
	Ways     []Way
	Chapters []Chapter
	Themes   []view.Link
	Ladder   *view.Ladder
}

// Way is one way to practise, and how the player stands with it.
type Way struct {
	Name string // its hook
	view.Link
	Note string
}

// Chapter is some lessons that belong together.
type Chapter struct {
	Name    string
	Lessons []ListedLesson
}

// ListedLesson is a lesson in the list.
type ListedLesson struct {
	view.Link
	Stars *Stars
}

// NewLearn returns the page for a learner.
func NewLearn(f view.Frame, l Learner) LearnPage {
	words, page := f.Words, LearnPage{Frame: f, Ladder: view.NewLadder(f.Words, l.Step)}
	for _, v := range game.Variants {
		page.Variants = append(page.Variants, view.Option{ID: v.String(), Text: naming.Variant(words, v), URL: routes.InVariant(routes.Learn, v), Chosen: v == l.Variant})
	}
	for _, theme := range puzzle.Themes {
		page.Themes = append(page.Themes, view.Link{URL: puzzlesURL(l.Variant, theme, ""), Text: themeName(words, theme)})
	}
	page.Next, page.Ways, page.Chapters = l.next(words), l.ways(words), l.chapters(words)
	return page
}

// next goes by what is most pressing: a player's own mistakes, then the course, then the puzzles.
func (l Learner) next(words *i18n.Words) view.Link {
	switch next, isMore := l.Stars.Next(l.Variant); {
	case l.Due > 0:
		return view.Link{URL: routes.NextMistake, Text: words.T("action.mistakes")}
	case len(l.Stars) == 0:
		return view.Link{URL: LessonURL(next), Text: words.T("learn.first", LessonName(words, next))}
	case isMore:
		return view.Link{URL: LessonURL(next), Text: words.T("learn.next", LessonName(words, next))}
	default:
		return view.Link{URL: puzzlesURL(l.Variant, "", ""), Text: words.T("learn.puzzles.go")}
	}
}

func (l Learner) ways(words *i18n.Words) []Way {
	puzzles, mistakes := words.T("learn.puzzles.about"), words.T("learn.mistakes.about")
	if len(l.Latest) > 0 {
		puzzles = words.T("learn.puzzles.rating", view.Rounded(l.Latest.Rating().Value))
	}
	if l.Due > 0 {
		mistakes = words.N("learn.mistakes.due", l.Due)
	}
	return []Way{
		{"puzzles", view.Link{URL: puzzlesURL(l.Variant, "", ""), Text: words.T("learn.puzzles")}, puzzles},
		{"mistakes", view.Link{URL: routes.NextMistake, Text: words.T("learn.mistakes")}, mistakes},
		{"buddy", view.Link{URL: buddyURL(l.Variant), Text: words.T("learn.buddy")}, words.T("learn.buddy.about")},
	}
}

func (l Learner) chapters(words *i18n.Words) (chapters []Chapter) {
	for _, each := range lesson.All(l.Variant) {
		if name := words.T("learn.chapter." + each.Chapter); len(chapters) == 0 || chapters[len(chapters)-1].Name != name {
			chapters = append(chapters, Chapter{Name: name})
		}
		last := &chapters[len(chapters)-1]
		last.Lessons = append(last.Lessons, ListedLesson{view.Link{URL: LessonURL(each), Text: LessonName(words, each)}, newStars(words, l.Stars[each.Name])})
	}
	return chapters
}
