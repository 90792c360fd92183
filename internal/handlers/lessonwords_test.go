package handlers_test

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"dam/internal/ai/endgame"
	"dam/internal/coach"
	"dam/internal/drill"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/lesson"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/sitetest"
	"dam/internal/view/learnview"
)

// taught is what a sentence is about: a board's goal, the moves up to the learner's
// last (or its reply, if the try goes on), all that are shown, and the numbers that it names.
type taught struct {
	lesson.Goal
	h, shown *game.History
	n        []int
	tables   *endgame.Library
}

// lessonClaims has what each English sentence after a move says, so new words must be given a meaning here.
var lessonClaims = map[string]func(s taught) bool{
	`Keep going towards the star`:                           func(s taught) bool { return s.canGet(s.isOnStar) },
	`Now move to the top row`:                               func(s taught) bool { return canAtOnce(s.h, hasCrowned) },
	`Now capture as many as you can`:                        func(s taught) bool { return s.h.Position().Capturers() != 0 },
	`Now it is your turn to capture`:                        func(s taught) bool { return s.h.Position().Capturers() != 0 },
	`Now you can win in one move`:                           func(s taught) bool { return canAtOnce(s.h, hasWon) },
	`You can still win\. .*`:                                func(s taught) bool { return s.verdict() == endgame.Won },
	`You reached the star`:                                  func(s taught) bool { return s.isOnStar(s.h) },
	`Now you have a king`:                                   func(s taught) bool { return hasCrowned(s.h) },
	`You captured (\w+) pieces?`:                            func(s taught) bool { return s.hasCounted(s.n[0], 0) },
	`You gave (\w+) pieces? and took (\w+)`:                 func(s taught) bool { return s.hasCounted(s.n[1], s.n[0]) },
	`You each lost one, and you are still ahead`:            func(s taught) bool { return s.hasCounted(1, 1) && s.lead() > 0 },
	`Your guard is still there`:                             func(s taught) bool { return !s.hasLeftHome() },
	`Now the computer cannot capture anything`:              func(s taught) bool { return s.h.Position().Capturers() == 0 },
	`The computer cannot move, so you have won`:             func(s taught) bool { return s.h.Ending() == game.NoMoves },
	`The computer has no pieces left, so you have won`:      func(s taught) bool { return s.h.Ending() == game.NoPieces },
	`You missed the star`:                                   func(s taught) bool { return !s.isOnStar(s.h) },
	`That way you do not reach the star in the moves .*`:    func(s taught) bool { return !s.canGet(s.isOnStar) },
	`That way you do not reach the top row in the moves .*`: func(s taught) bool { return !s.canGet(hasCrowned) },
	`That way you do not win enough pieces\. Try .*`:        func(s taught) bool { return !s.canGet(s.hasGained) },
	`That way you cannot capture it with your next move`:    func(s taught) bool { return !s.canGet(hasTaken) },
	`That does not force a trade\. Put .*`:                  func(s taught) bool { return !s.canGet(hasTaken) },
	`Now there is a gap in your back row`:                   taught.hasLeftHome,
	`Then the computer can get a king`:                      func(s taught) bool { return coach.TallyOf(s.shown).Conceded > 0 },
	`Then the computer can capture (\w+) pieces?`:           taught.showsCapture,
	`Then the computer can hold a draw`:                     func(s taught) bool { return s.verdict() == endgame.Drawn },
	`Then it is the computer that can win`:                  func(s taught) bool { return s.verdict() == endgame.Won },
	`You give (\w+) pieces?, but cannot capture enough .*`:  func(s taught) bool { return s.showsCapture() && !s.canGet(s.hasGained) },
	`You give (\w+) pieces?, but get nothing back`:          func(s taught) bool { return s.showsCapture() && !s.canGet(hasTaken) },
	`Then the computer can capture (\w+) pieces? and hold a draw`: func(s taught) bool {
		return s.showsCapture() && s.verdict() == endgame.Drawn
	},
	`Then the computer can capture (\w+) pieces?, and you have none left`: func(s taught) bool {
		return s.verdict() == endgame.Won && s.shown.Ending() == game.NoPieces && s.h.Position().Other().Count() == s.n[0] && !hasWon(s.shown)
	},
	`The computer can still move\. Another move wins at once`: func(s taught) bool {
		return s.h.Ending() == game.NotEnded && canAtOnce(s.h.Slice(0, s.h.Len()-1), hasWon)
	},
	`You can capture afterwards, but then the computer captures back\. See how with the arrows`: func(s taught) bool {
		rest := s.shown.Moves()[s.h.Len():]
		return len(rest) == 3 && rest[1].IsCapture() && rest[2].IsCapture()
	},
	`Now the computer cannot win a piece in its next (\w+) moves`: func(s taught) bool {
		return s.n[0] == s.Moves && !s.isTrapped()
	},
	`Then the computer can win at least one piece(?:\. See how with the arrows)?`: func(s taught) bool {
		shown := coach.TallyOf(s.shown)
		return s.isTrapped() && shown.Lost > shown.Taken
	},
	`You can still win (\w+) pieces?\. Keep going`:    func(s taught) bool { return s.n[0] == s.Pieces && s.canGet(s.hasGained) },
	`That move can also win, but it is a detour\. .*`: func(s taught) bool { return s.verdict() == endgame.Lost },
}

func hasWon(h *game.History) bool     { return coach.TallyOf(h).Result > 0 }
func hasCrowned(h *game.History) bool { return coach.TallyOf(h).Crowned > 0 }
func hasTaken(h *game.History) bool   { return coach.TallyOf(h).Taken > 0 }

func canAtOnce(h *game.History, holds func(*game.History) bool) bool {
	return slices.ContainsFunc(h.Position().Paths(), func(path game.Path) bool { return holds(h.After(path)) })
}

// canGet reports whether the learner can force something in the moves that the goal allows.
func (s taught) canGet(holds func(*game.History) bool) bool {
	goesOn := func(h *game.History) bool { return taught{Goal: s.Goal, h: h}.canGet(holds) }
	if s.h.Len()%2 == 0 {
		return canAtOnce(s.h, goesOn)
	}
	return holds(s.h) || s.h.Len()/2+1 < s.Moves && !canAtOnce(s.h, func(h *game.History) bool { return !goesOn(h) })
}

// isTrapped reports whether the computer can force a gain that it keeps, in the moves that the goal allows.
func (s taught) isTrapped() bool {
	computer := taught{Goal: lesson.Goal{Pieces: 1, Moves: s.Moves}, h: game.NewHistory(s.h.Position())}
	return computer.canGet(func(h *game.History) bool { return computer.hasGained(h) && h.Position().Capturers() == 0 })
}

func (s taught) isOnStar(h *game.History) bool {
	return h.Position().Pieces(game.Light)&game.Bitboard(s.Squares) != 0
}

func (s taught) hasGained(h *game.History) bool {
	t := coach.TallyOf(h)
	return t.Taken-t.Lost >= s.Pieces
}

func (s taught) hasCounted(taken, lost int) bool {
	t := coach.TallyOf(s.h)
	return t.Taken == taken && t.Lost == lost
}

func (s taught) lead() int {
	return s.h.Position().Pieces(game.Light).Count() - s.h.Position().Pieces(game.Dark).Count()
}

func (s taught) hasLeftHome() bool { return s.h.Moves()[s.h.Len()-1].From().Rank() == 0 }

func (s taught) showsCapture() bool {
	return s.shown.Len() > s.h.Len() && s.shown.Moves()[s.h.Len()].Captured().Count() == s.n[0]
}

// verdict is the tables' own, for the side to move. It holds here, since no position has stood twice.
func (s taught) verdict() endgame.Verdict {
	return s.tables.Table(s.h.Position().Variant()).Verdict(s.h.Position(), s.h.Quiet())
}

// It follows every move that is accepted, and in an ending goes two moves deep.
func TestWhatALessonSaysOfEachMoveIsTrue(t *testing.T) {
	isSmall := func(b lesson.Board) bool { return !b.Goal.Aim.IsEnding() || b.Position.Occupied().Count() <= 3 }
	isLarge := func(b lesson.Board) bool { return !isSmall(b) }
	checkLessonWords(t, game.Variants, endgametest.Small(), isSmall)
	checkLessonWords(t, game.UsualVariants, endgametest.Whole(), isLarge)
	t.Run("with the other variants' whole tables", func(t *testing.T) {
		sitetest.Thorough(t)
		checkLessonWords(t, game.Variants[len(game.UsualVariants):], endgametest.Whole(), isLarge)
	})
}

func checkLessonWords(t *testing.T, variants []game.Variant, tables *endgame.Library, isChecked func(lesson.Board) bool) {
	t.Helper()
	engine := sitetest.EngineWith(tables)
	for _, v := range variants {
		for _, l := range lesson.All(v) {
			for round, b := range l.Boards {
				if isChecked(b) {
					checkBoardWords(t, l, round, b.Task(engine), endgametest.Having(tables, v))
				}
			}
		}
	}
}

var lessonMeanings = sync.OnceValue(func() map[*regexp.Regexp]func(taught) bool {
	meanings := map[*regexp.Regexp]func(taught) bool{}
	for sentence, holds := range lessonClaims {
		meanings[regexp.MustCompile(`^`+sentence+`\.(?: You (?:did|got) .*)?$`)] = holds
	}
	return meanings
})

func checkBoardWords(t *testing.T, l lesson.Lesson, round int, task drill.Task, tables *endgame.Library) {
	t.Helper()
	goal := l.Boards[round].Goal
	for open := []drill.Try{drill.Try{Round: round}.On(task)}; len(open) > 0; open = open[1:] {
		for _, try := range afterEachMove(t, task, open[0]) {
			said := learnview.NewLesson(i18n.English, learnview.DrillScene{Try: try}, l).Status.Detail
			isOwn := goal.Aim == lesson.Advance && try.Phase != drill.Wrong // package lesson checks the one line that those describe
			if isOwn && (strings.Contains(said, i18n.Missing) || said == learnview.NewLesson(i18n.English, learnview.DrillScene{Try: drill.Try{Round: round}.On(task)}, l).Status.Detail) {
				t.Errorf("%s has no sentence after %s", l.Name, try.Line.Line())
			}
			if !isOwn && !isTrue(lessonMeanings(), said, taught{Goal: goal, h: try.Board(), shown: try.Line, tables: tables}) {
				t.Errorf("%v %s, %s: %q", l.Variant, l.Name, try.Line.Line(), said)
			}
			if try.Phase == drill.Solving && (goal.Aim != lesson.Finish || try.Stands == 2) {
				open = append(open, try)
			}
		}
	}
}

func afterEachMove(t *testing.T, task drill.Task, from drill.Try) (tries []drill.Try) {
	t.Helper()
	for _, path := range from.Line.Position().Paths() {
		try := from
		for _, square := range path.Squares() {
			if err := try.Tap(t.Context(), task, square); err != nil {
				t.Fatal(err)
			}
		}
		tries = append(tries, try)
	}
	return tries
}

func isTrue(meanings map[*regexp.Regexp]func(taught) bool, said string, s taught) bool {
	for sentence, holds := range meanings {
		if found := sentence.FindStringSubmatch(said); found != nil {
			for _, number := range found[1:] {
				s.n = append(s.n, slices.Index(strings.Fields("no one two three four five"), number))
			}
			return holds(s)
		}
	}
	return false
}
