package commentary_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/commentary"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/pdn"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

var games = flag.Int("games", 0, "measure the coach on so many games in each variant, with the server's tables")

// share counts some of a number of things.
type share struct{ some, all int }

func (s *share) count(is bool) {
	if s.all++; is {
		s.some++
	}
}

func (s share) percent() float64 { return 100 * float64(s.some) / float64(s.all) }
func (s share) String() string   { return fmt.Sprintf("%d of %d (%.1f%%)", s.some, s.all, s.percent()) }

// exam has the coach review beginners' games.
type exam struct {
	*testing.T
	coach          coach.Coach
	levels, master *ai.Searcher

	falsehoods, giftsRemarked, seemingGiftsRemarked, giftsBlamed, blundersExplained, ownFlagged, hintsExplained share
}

func TestTheCoachOnBeginnersGames(t *testing.T) {
	n, tables := 16, endgametest.Small
	if *games > 0 {
		n, tables = *games, endgametest.Whole
	}
	for _, v := range game.Variants {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			e := newExam(t, tables())
			for seed := range uint64(n) {
				r := gametest.Rand(seed)
				side := game.Sides[seed%2]
				e.review(e.play(r, v, side), side, r)
			}
			t.Logf("false sentences: %v\ngifts remarked on: %v, or with those won back %v\ngifts blamed: %v\nblunders with a concrete reason: %v\nMester's moves flagged: %v\nhints with a reason: %v",
				e.falsehoods, e.giftsRemarked, e.seemingGiftsRemarked, e.giftsBlamed, e.blundersExplained, e.ownFlagged, e.hintsExplained)
			if !(e.giftsRemarked.percent() >= 95 && e.blundersExplained.percent() >= 90 && e.ownFlagged.percent() <= 2) {
				t.Error("the targets are 95%, 90% and 2%")
			}
		})
	}
}

func newExam(t *testing.T, tables *endgame.Library) *exam {
	t.Helper()
	learned := eval.NewMemo(eval.NewLearned())
	return &exam{
		T: t, coach: coach.Coach{Searcher: ai.NewSearcher(learned, tables), Nodes: coach.NodesPerMove},
		levels: ai.NewSearcher(eval.NewClassic(), nil), master: ai.NewSearcher(learned, tables),
	}
}

// play has a beginner, who plays as Let does, meet Let or Mellem for up to 80 plies.
func (e *exam) play(r *rand.Rand, v game.Variant, beginner game.Side) *game.History {
	var levels [2]opponent.ID
	levels[beginner], levels[beginner.Other()] = opponent.Easy, []opponent.ID{opponent.Easy, opponent.Medium}[r.IntN(2)]
	h, seed := game.NewHistory(game.Start(v)), r.Uint64()
	for h.Ending() == game.NotEnded && h.Len() < 80 {
		found, err := e.levels.Choose(e.Context(), ai.Request{History: h, Style: levels[h.Position().Turn()].Opponent().Style, Seed: seed}, ai.Limits{})
		if err != nil {
			e.Fatal(err)
		}
		h.PlayMove(found.Move)
	}
	return h
}

func (e *exam) review(whole *game.History, side game.Side, r *rand.Rand) {
	for v, err := range e.coach.Review(e.Context(), match.Sheet{History: whole}, side) {
		if err != nil {
			e.Fatal(err)
		}
		h, m := whole.Slice(0, v.Ply-1), whole.Paths()[v.Ply-1].Move()
		if givesAway(h.Position(), m, 6) {
			e.countGift(h.Position(), m, v)
		}
		if v.Grade != coach.Ungraded {
			e.checkRemark(h, m, v)
		}
		if len(h.Position().AppendMoves(nil)) > 1 && r.IntN(4) == 0 {
			e.tryMaster(h)
		}
	}
}

// countGift takes a move that is a piece down after six plies. If it has won the piece back by force after ten, it has lost none.
func (e *exam) countGift(p game.Position, m game.Move, v coach.Verdict) {
	isRemarked := v.Grade != coach.Ungraded
	if e.seemingGiftsRemarked.count(isRemarked); keeps(p, m, 10) {
		return
	}
	e.giftsBlamed.count(v.Grade.IsFault())
	if e.giftsRemarked.count(isRemarked); !isRemarked {
		e.Logf("no remark on %v in %v; chances %.2f to %.2f", p.PathOf(m), p, v.Before, v.After)
	}
}

func (e *exam) checkRemark(h *game.History, m game.Move, v coach.Verdict) {
	remark := commentary.ToPlayer(i18n.English).Verdict(h.Position(), v)
	err := check(h, remark, v.Played.Moves, v.Better.Moves)
	switch {
	case strings.Contains(remark, "hardly changes") && v.Drop() > 0.1:
		err = errors.New("the chances do change")
	case v.Played.Moves[0] != m:
		err = errors.New("the line begins with another move")
	case strings.Contains(remark, "can force a win") && !e.deepScore(h, m).IsLoss(),
		strings.Contains(remark, "could have forced a win") && !e.deepScore(h, v.Better.Moves[0]).IsWin():
		err = errors.New("a deeper search proves no win")
	}
	if e.falsehoods.count(err != nil); err != nil {
		e.Errorf("%v in %v: %s\n%v", h.Position().PathOf(m), h.Position(), remark, err)
	}
	if v.Grade == coach.Blunder {
		isConcrete := !strings.Contains(remark, "harder position")
		if e.blundersExplained.count(isConcrete); !isConcrete {
			e.Logf("no reason for %v in %v; chances %.2f to %.2f", h.Position().PathOf(m), h.Position(), v.Before, v.After)
		}
	}
}

func (e *exam) deepScore(h *game.History, m game.Move) eval.Score {
	found, _ := e.master.Analyse(e.Context(), h, []game.Move{m}, ai.Limits{Nodes: 50 * coach.NodesPerMove})
	return found.Score
}

// tryMaster has the coach judge the move of a search that goes further than its own.
func (e *exam) tryMaster(h *game.History) {
	found, _ := e.master.Analyse(e.Context(), h, nil, ai.Limits{Nodes: 3 * coach.NodesPerMove})
	v, err := e.coach.Judge(e.Context(), h, found.Move)
	if e.ownFlagged.count(err != nil || v.Grade.IsFault()); v.Grade.IsFault() {
		e.Logf("%s, %v: Mester's %v in %v; chances %.2f to %.2f", v.Grade, v.Fault.Motif, h.Position().PathOf(found.Move), h.Position(), v.Before, v.After)
	}
	e.hintsExplained.count(coach.Why(h, found).Motif != coach.NoMotif)
}

func TestRemarksThatWereFalse(t *testing.T) {
	e := newExam(t, endgametest.Small())
	for _, test := range []struct{ pdn, says, doesNotSay string }{
		{"1. g3-h4 b6-a5 2. a3-b4 c7-b6 3. b2-a3 h6-g5 4. e3-d4 b6-c5 5. d4xb6 a7xc5 6. a1-b2", "can give two pieces and take three", "trade"},
		{"1. c3-b4 b6-a5 2. g3-h4 a5xc3 3. b2xd4 h6-g5 4. c1-b2 d6-e5 5. b2-c3 c7-b6 6. a3-b4 e5-f4 7. d4-c5", "lose two pieces and get only one", "trade"},
		{"1. 9-13 22-17 2. 13x22 26x17", "", "win one piece"},
		{"1. e3-d4 b6-a5 2. f2-e3 d6-e5", "", "can take"},
		{`[GameType "21"] [FEN "W:WK29,K30,K32:BK1"] 1... 32-27 2. 1-5 27-32 3. 5-1 32-27 4. 1-5 27-32`, "blunder: Here the computer can draw by repeating", ""},
		{`[GameType "21"] [FEN "W:W18,24,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,12"] 1... 18-14`, "can take one piece, and you will get nothing back", ""},
	} {
		read, err := pdn.Read(t.Context(), []byte(test.pdn))
		if err != nil || read[0].Stopped != nil {
			t.Fatal(test.pdn, err)
		}
		h := read[0].History
		before, m := h.Slice(0, h.Len()-1), h.Paths()[h.Len()-1].Move()
		v, err := e.coach.Judge(t.Context(), before, m)
		if err != nil {
			t.Fatal(err)
		}
		remark := ""
		if v.Grade != coach.Ungraded {
			e.checkRemark(before, m, v)
			remark = string(v.Grade) + ": " + commentary.ToPlayer(i18n.English).Verdict(before.Position(), v)
		}
		if t.Log(remark); !strings.Contains(remark, test.says) || test.doesNotSay != "" && strings.Contains(remark, test.doesNotSay) {
			t.Errorf("%s: %q", test.pdn, remark)
		}
	}
}

func TestEveryMotifHasWords(t *testing.T) {
	for _, words := range i18n.Languages {
		for motif := coach.NoMotif + 1; motif < coach.Motifs; motif++ {
			if text := commentary.Of(words, match.Seats{}, game.Dark).Reason(coach.Reason{Motif: motif, Won: 1, Lost: 2}); strings.ContainsAny(text, i18n.Missing+"{") {
				t.Error(text)
			}
		}
	}
}
