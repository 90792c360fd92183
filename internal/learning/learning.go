// Package learning is a player's progress in Lær: their stars, their tries at puzzles, their sprints, and their own mistakes.
package learning

import (
	"context"

	"dam/internal/calendar"
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/lesson"
	"dam/internal/mistake"
	"dam/internal/player"
	"dam/internal/puzzle"
	"dam/internal/store"
)

// Service keeps the progress in the database. It is safe for concurrent use.
type Service struct {
	Store   *store.Store
	Trainer *puzzle.Trainer
	Finder  *mistake.Finder
	// Refutations has the answers to wrong moves in puzzles.
	Refutations coach.Memory
}

// Progress is how far a player has come in a variant.
type Progress struct {
	Stars      lesson.Progress
	Latest     puzzle.Tries
	Due        int // mistakes
	Days       puzzle.Days
	BestSprint int
}

// Progress reads as much as the database will give. It also has the player's games examined, so that their mistakes are ready in time.
func (s *Service) Progress(ctx context.Context, id player.ID, v game.Variant, today calendar.Day) (p Progress, err error) {
	if id == "" {
		return p, nil
	}
	if p.Stars, err = s.Store.Progress(ctx, id, v); err != nil {
		return p, err
	}
	if p.Latest, err = s.Store.Tries(ctx, id, 1); err != nil {
		return p, err
	}
	if p.Days, err = s.PuzzleDays(ctx, id); err != nil {
		return p, err
	}
	if p.BestSprint, err = s.BestSprint(ctx, id, v.NearestUsual()); err != nil {
		return p, err
	}
	if _, err = s.Finder.Ask(ctx, id); err != nil {
		return p, err
	}
	mistakes, err := s.Mistakes(ctx, id)
	p.Due = len(mistake.Due(mistakes, today))
	return p, err
}

// FinishLesson keeps the stars for a lesson that was done with so many slips.
func (s *Service) FinishLesson(ctx context.Context, who player.ID, l lesson.Lesson, slips int) error {
	return s.Store.KeepStars(ctx, who, l, lesson.Stars(slips))
}
