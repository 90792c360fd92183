package commentary_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/commentary"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/testkit/referee"
)

var voice = commentary.ToPlayer(i18n.English)

// Mester's nodes for a hint in an ending, for a move of its own, and for a result that the referee cannot see.
const hintNodes, masterNodes, deepNodes = 15_000, 180_000, 3_000_000

// share counts some of a number of things.
type share struct{ some, all int }

func (s *share) count(is bool) {
	s.all++
	if is {
		s.some++
	}
}

func (s share) percent() float64 { return 100 * float64(s.some) / float64(s.all) }
func (s share) String() string   { return fmt.Sprintf("%d of %d (%.1f%%)", s.some, s.all, s.percent()) }

// exam has the coach speak wherever a page lets it, and the referee check all that it says.
type exam struct {
	*testing.T
	coach coach.Coach
	// helper has the small net, as Tip has.
	helper, master *ai.Searcher
	referee        referee.Referee
	shares         map[string]*share
}

func newExam(t *testing.T, v game.Variant, tables *endgame.Library) *exam {
	t.Helper()
	small := eval.NewMemo(eval.SmallNets())
	e := &exam{
		T: t, coach: coach.Coach{Searcher: ai.NewSearcher(small, tables), Nodes: coach.NodesPerMove},
		helper: ai.NewSearcher(small, tables), master: ai.NewSearcher(eval.NewMemo(eval.MasterNets()), tables), shares: map[string]*share{},
	}
	e.referee = referee.Referee{Table: tables.TableUpTo(v, endgame.MaxPieces), Deep: e.deepResult}
	return e
}

func (e *exam) share(name string) *share {
	if e.shares[name] == nil {
		e.shares[name] = &share{}
	}
	return e.shares[name]
}

func (e *exam) report() {
	for _, name := range slices.Sorted(maps.Keys(e.shares)) {
		e.Logf("%s: %v", name, e.shares[name])
	}
}

// best returns a searcher's choice among some moves, or all.
func (e *exam) best(s *ai.Searcher, h *game.History, among []game.Move, nodes uint64) ai.Result {
	found, err := s.AnalyseWith(e.Context(), ai.Request{History: h, Among: among, Style: ai.Style{Endings: endgame.MaxPieces}}, ai.Limits{Nodes: nodes})
	e.must(err)
	return found
}

func (e *exam) deepResult(h *game.History, m game.Move) int {
	found := e.best(e.helper, h, []game.Move{m}, deepNodes)
	if !found.Score.IsDecided() || h.HasRepeated() {
		return 0
	}
	return int(found.Score / max(found.Score, -found.Score))
}

// rule counts a text, and fails if the referee has found something false in it.
func (e *exam) rule(place string, h *game.History, m game.Move, text string, err error) string {
	e.share("false in " + place).count(err != nil)
	if err != nil {
		e.Errorf("%s of %v after %q from %v: %s\n%v", place, h.Position().PathOf(m), h.Slice(h.Len()-h.Quiet(), h.Len()).Line(), h.At(h.Len()-h.Quiet()), text, err)
	}
	return text
}

func (e *exam) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

// judge returns the review's remark on a move, with its grade first.
func (e *exam) judge(h *game.History, m game.Move) (coach.Verdict, string) {
	v, err := e.coach.Judge(e.Context(), h, m)
	e.must(wrap(err, "judging %v after %q from %v", h.Position().PathOf(m), h.Line(), h.At(0)))
	return v, string(v.Grade) + ": " + e.remark(h, m, v)
}

// remark checks the longest form of it, which a review shows beside the two lines.
func (e *exam) remark(h *game.History, m game.Move, v coach.Verdict) string {
	if v.Grade == coach.Ungraded {
		return ""
	}
	text := voice.Remark(v)
	if v.Grade.IsFault() {
		text += " " + voice.Better(h.Position(), v)
	}
	err := e.referee.Remark(h, text, v.Played.Moves, v.Better.Moves)
	switch {
	case strings.Contains(text, "hardly changes") && v.Drop() > 0.1:
		err = errors.New("the chances do change")
	case v.Played.Moves[0] != m:
		err = errors.New("the line begins with another move")
	}
	e.share("remarks with a may").count(strings.Contains(text, " may "))
	return e.rule("a review", h, m, text, err)
}

func (e *exam) retry(h *game.History, first, tried game.Move) string {
	attempt, err := e.coach.Retry(e.Context(), h, first, tried)
	e.must(err)
	key := "practice." + attempt.String()
	text := strings.TrimSuffix(i18n.English.T(key), "!") + ". " + i18n.English.T(key+".detail")
	return e.rule("a second try", h, tried, text, wrap(e.referee.Attempt(h, first, tried, text), "the first move was %v", h.Position().PathOf(first)))
}

func wrap(err error, format string, args ...any) error {
	if err == nil {
		return nil
	}
	return errors.Join(err, fmt.Errorf(format, args...))
}

func (e *exam) refute(h *game.History, m game.Move) (coach.Line, string) {
	line, reason, err := coach.Coach{Searcher: e.coach.Searcher, Nodes: coach.RefutationNodes}.Refute(e.Context(), h, m)
	e.must(err)
	text := voice.Refutation(reason)
	e.share("refutations of more than six plies").count(len(line.Moves) > 6)
	return line, e.rule("a refutation", h, m, text, e.referee.Remark(h, text, line.Moves, nil))
}

func (e *exam) hint(h *game.History, found ai.Result) {
	text := voice.Reason(coach.Why(h, found))
	e.share("hints with a reason").count(text != "")
	if text != "" {
		e.rule("Tip", h, found.Move, text, e.referee.Advice(h, found.Move, text))
	}
}

// warning also fails if Pas på is silent before a gift.
func (e *exam) warning(h *game.History, m game.Move) string {
	_, reason, asks := coach.Gift(h, m)
	if p := h.Position(); h.Quiet() < 4 && (referee.GivesAway(p, m, referee.ShortSight) || referee.GivesAway(p, m, referee.LongSight)) {
		e.share("gifts that Pas på asks about").count(asks)
		if !asks {
			e.Errorf("Pas på is silent before %v in %v", p.PathOf(m), p)
		}
	}
	if !asks {
		return ""
	}
	text := voice.Warning(reason)
	return e.rule("Pas på", h, m, text, e.referee.Advice(h, m, text))
}

// followUp does what a player can do about a move and its verdict: be warned of it, see it refuted, and try another.
func (e *exam) followUp(h *game.History, m game.Move, v coach.Verdict, r *rand.Rand) {
	e.warning(h, m)
	if !v.Grade.IsFault() {
		return
	}
	if v.Drop() >= 0.3 { // as in a puzzle
		e.refute(h, m)
	}
	others := slices.DeleteFunc(h.Position().AppendMoves(nil), func(other game.Move) bool { return other == m })
	e.retry(h, m, others[r.IntN(len(others))])
}
