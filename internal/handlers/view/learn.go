package view

import (
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/lesson"
	"dam/internal/opponent"
	"dam/internal/puzzle"
)

// LearnURL is the path of Lær.
const LearnURL = "/learn"

func inVariant(path string, v game.Variant) string { return path + "?variant=" + v.String() }

func buddyURL(v game.Variant) string { return inVariant("/", v) + "&level=" + opponent.Buddy.String() }

// Learner is how far a player has come in a variant.
type Learner struct {
	Variant game.Variant
	Stars   lesson.Progress
	Latest  puzzle.Tries
	Due     int // mistakes
	Step    opponent.Step
}

// LearnPage is Lær.
type LearnPage struct {
	Frame
	Notices  []string
	Variants []Option
	// Next is the one step that the page puts first.
	Next     Link
	Ways     []Way
	Chapters []Chapter
	Themes   []Link
	Ladder   *Ladder
}

// Way is one way to practise, and how the player stands with it.
type Way struct {
	Name string // its hook
	Link
	Note string
}

// Chapter is some lessons that belong together.
type Chapter struct {
	Name    string
	Lessons []ListedLesson
}

// ListedLesson is a lesson in the list.
type ListedLesson struct {
	Link
	Stars *Stars
}

// NewLearn returns the page for a learner.
func NewLearn(f Frame, l Learner) LearnPage {
	words, page := f.Words, LearnPage{Frame: f, Ladder: NewLadder(f.Words, l.Step)}
	for _, v := range game.Variants {
		page.Variants = append(page.Variants, Option{v.String(), VariantName(words, v), inVariant(LearnURL, v), v == l.Variant})
	}
	for _, theme := range puzzle.Themes {
		page.Themes = append(page.Themes, Link{puzzlesURL(l.Variant, theme, ""), themeName(words, theme)})
	}
	page.Next, page.Ways, page.Chapters = l.next(words), l.ways(words), l.chapters(words)
	return page
}

// next goes by what is most pressing: a player's own mistakes, then the course, then the puzzles.
func (l Learner) next(words *i18n.Words) Link {
	switch next, isMore := l.Stars.Next(l.Variant); {
	case l.Due > 0:
		return Link{MistakesURL, words.T("action.mistakes")}
	case len(l.Stars) == 0:
		return Link{LessonURL(next), words.T("learn.first", LessonName(words, next))}
	case isMore:
		return Link{LessonURL(next), words.T("learn.next", LessonName(words, next))}
	default:
		return Link{puzzlesURL(l.Variant, "", ""), words.T("learn.puzzles.go")}
	}
}

func (l Learner) ways(words *i18n.Words) []Way {
	puzzles, mistakes := words.T("learn.puzzles.about"), words.T("learn.mistakes.about")
	if len(l.Latest) > 0 {
		puzzles = words.T("learn.puzzles.rating", rounded(l.Latest.Rating().Value))
	}
	if l.Due > 0 {
		mistakes = words.N("learn.mistakes.due", l.Due)
	}
	return []Way{
		{"puzzles", Link{puzzlesURL(l.Variant, "", ""), words.T("learn.puzzles")}, puzzles},
		{"mistakes", Link{MistakesURL, words.T("learn.mistakes")}, mistakes},
		{"buddy", Link{buddyURL(l.Variant), words.T("learn.buddy")}, words.T("learn.buddy.about")},
	}
}

func (l Learner) chapters(words *i18n.Words) (chapters []Chapter) {
	for _, each := range lesson.All(l.Variant) {
		if name := words.T("learn.chapter." + each.Chapter); len(chapters) == 0 || chapters[len(chapters)-1].Name != name {
			chapters = append(chapters, Chapter{Name: name})
		}
		last := &chapters[len(chapters)-1]
		last.Lessons = append(last.Lessons, ListedLesson{Link{LessonURL(each), LessonName(words, each)}, newStars(words, l.Stars[each.Name])})
	}
	return chapters
}
